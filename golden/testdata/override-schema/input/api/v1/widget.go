// +groupName=demo.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec Spec `json:"spec"`
}

type Spec struct {
	// +crdsmith:override:schema=`{"oneOf":[{"required":["url"]},{"required":["path"]}]}`
	Source *Source `json:"source,omitempty"`
	// +crdsmith:override:schema=`{"type":"string","pattern":"^[a-z]+$"}`,replace=true
	Color Color `json:"color,omitempty"`
	// +crdsmith:override:schema=`{"type":"object","x-kubernetes-preserve-unknown-fields":true}`,replace=true
	Pod *corev1.PodSpec `json:"pod,omitempty"`
	// +crdsmith:override:path=labels,maxProperties=1
	// +crdsmith:override:path="labels[*]",maxLength=3
	// +crdsmith:override:path=finalizers,remove=true
	Template *metav1.ObjectMeta `json:"template,omitempty"`
}

type Source struct {
	// Is a URL.
	// +kubebuilder:validation:MaxLength=4
	URL string `json:"url,omitempty"`
	// +kubebuilder:validation:MaxLength=4
	Path string `json:"path,omitempty"`
}

// +kubebuilder:validation:Enum=Red;Green
type Color string
