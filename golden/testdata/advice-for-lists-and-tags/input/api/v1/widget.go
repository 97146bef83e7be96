// +groupName=demo.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +kubebuilder:resource:shortName=widgets
// +kubebuilder:path=widgetry,scope=Cluster
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   Spec     `json:"spec,omitzero"`
	Status Status   `json:"status,omitzero"`
	Items  []string `json:"items,omitempty"`
}

type Status struct {
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

type Spec struct {
	// +kubebuilder:validation:Enum=Fast;Slow;Auto
	Mode Mode `json:"mode,omitempty"`
	// +kubebuilder:validation:UniqueItems:true
	Zones []string `json:"zones,omitempty"`
	// +k8s:beta(since: "1.37")=+k8s:maxLength=5
	// +k8s:alpha(since: "1.37")=+k8s:immutable
	Code string `json:"code,omitempty"`
	// +kubebuilder:default="10m"
	Idle      metav1.Duration `json:"idle,omitzero"`
	Source    *Source         `json:"source,omitempty"`
	Sink      *Sink           `json:"sink,omitempty"`
	Transport Transport       `json:"transport,omitempty"`
}

// +union
type Source struct {
	// +unionDiscriminator
	// +kubebuilder:validation:Enum=Git;Bucket
	Type    string  `json:"type"`
	Git     *string `json:"git,omitempty"`
	Bucket  *string `json:"bucket,omitempty"`
	Retries int32   `json:"retries,omitempty"`
}

// +union
type Sink struct {
	Bucket  *string `json:"bucket,omitempty"`
	Retries int32   `json:"retries,omitempty"`
}

// +kubebuilder:validation:Enum=Fast;Slow
type Mode string

// +k8s:enum
type Transport string

const (
	Stream   Transport = "TCP"
	Datagram Transport = Transport(corev1.ProtocolUDP)
)
