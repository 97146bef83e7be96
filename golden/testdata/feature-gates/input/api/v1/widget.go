// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
// +crdsmith:rbac:role=owner,access=finalizers
// +kubebuilder:storageversion
// +kubebuilder:printcolumn:name=Limit,type=integer,JSONPath=.spec.retry.limit
// +kubebuilder:printcolumn:name=Delay,type=integer,JSONPath=`.spec['delay']`
// +kubebuilder:printcolumn:name=Keys,type=string,JSONPath=`.spec.selector.matchExpressions[?(@.key=="a")].operator`
// +kubebuilder:selectablefield:JSONPath=.spec.mirror
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +kubebuilder:default={url: a, retry: {limit: 1}}
	Spec WidgetSpec `json:"spec"`
}

// +kubebuilder:validation:ExactlyOneOf=url;mirror
type WidgetSpec struct {
	URL string `json:"url,omitempty"`
	// +crdsmith:featureGate=Mirrors
	// +k8s:immutable
	Mirror string `json:"mirror,omitempty"`
	// +crdsmith:featureGate=Retries
	Retry Retry `json:"retry"`
	// +kubebuilder:validation:MaxItems=2
	// +crdsmith:override:maxItems=8,featureGate=Mirrors
	Hosts []string `json:"hosts,omitempty"`
	// +crdsmith:override:path=matchExpressions,featureGate=Mirrors
	Selector *metav1.LabelSelector `json:"selector,omitempty"`
	// +crdsmith:featureGate=Retries
	Timing `json:",inline"`
}

type Retry struct {
	// +crdsmith:column:name=Retries
	Limit int32 `json:"limit"`
}

type Timing struct {
	Jitter `json:",inline"`
	Delay  int32 `json:"delay,omitempty"`
}

type Jitter struct {
	Spread int32 `json:"spread,omitempty"`
}

// +crdsmith:resource
// +crdsmith:featureGate=Mirrors
type Mirror struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}
