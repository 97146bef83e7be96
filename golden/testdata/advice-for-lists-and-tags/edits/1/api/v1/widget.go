// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +kubebuilder:resource:path=widgetry,scope=Cluster,shortName=wg
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   Spec   `json:"spec,omitzero"`
	Status Status `json:"status,omitzero"`
}

type Status struct {
	// +listType=map
	// +listMapKey=type
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

type Spec struct {
	// +listType=set
	Zones []string `json:"zones,omitempty"`
	// +k8s:beta(since: "1.37")=+k8s:maxLength=5
	// +k8s:alpha(since: "1.37")=+k8s:immutable
	// +kubebuilder:validation:MaxLength=5
	// +k8s:immutable
	Code string `json:"code,omitempty"`
	// +kubebuilder:default="10m"
	Idle      *metav1.Duration `json:"idle,omitzero"`
	Source    *Source          `json:"source,omitempty"`
	Transport Transport        `json:"transport,omitempty"`
	Items     []string         `json:"items,omitempty"`
}

// +union
// +kubebuilder:validation:AtMostOneOf=git;bucket
type Source struct {
	// +unionDiscriminator
	// +kubebuilder:validation:Enum=Git;Bucket
	Type    string  `json:"type"`
	Git     *string `json:"git,omitempty"`
	Bucket  *string `json:"bucket,omitempty"`
	Retries int32   `json:"retries,omitempty"`
}

// +k8s:enum
type Transport string

const (
	Stream   Transport = "TCP"
	Datagram Transport = "UDP"
)
