// +groupName=demo.example.com
package v1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +crdsmith:conversion:hub
// +kubebuilder:storageversion
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec Spec `json:"spec,omitzero"`
}

type Spec struct {
	*Common `json:",inline"`

	Replicas *int32 `json:"replicas,omitempty"`
	Mode     Mode   `json:"mode,omitempty"`
	Port     int32  `json:"port,omitempty"`
	// +listType=map
	// +listMapKey=id
	Rules    []Rule                `json:"rules,omitempty"`
	Groups   map[Mode][]*Limit     `json:"groups,omitempty"`
	Limit    *Limit                `json:"limit,omitempty"`
	Rollout  *Rollout              `json:"rollout,omitempty"`
	Wait     *metav1.Duration      `json:"wait,omitempty"`
	Size     resource.Quantity     `json:"size,omitzero"`
	Selector *metav1.LabelSelector `json:"selector,omitempty"`
	Volumes  map[string]Volume     `json:"volumes,omitempty"`
	Unlike   string                `json:"unlike,omitempty"`
}

type Common struct {
	Team string `json:"team,omitempty"`
	Cost int32  `json:"cost,omitempty"`
}

// +kubebuilder:validation:Enum=Fast;Slow
type Mode string

type Rule struct {
	ID     string `json:"id"`
	Audits bool   `json:"audits,omitempty"`
}

type Limit struct {
	Min int32 `json:"min,omitempty"`
	Max int32 `json:"max,omitempty"`
}

type Rollout struct {
	Surge  *Surge `json:"surge,omitempty"`
	Paused bool   `json:"paused,omitempty"`
}

type Surge struct {
	Max int32 `json:"max,omitempty"`
}

type Volume struct {
	Path string `json:"path,omitempty"`
}
