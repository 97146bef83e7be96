// +groupName=demo.example.com
package v1

import (
	"encoding/json"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec Spec `json:"spec,omitzero"`
	// +kubebuilder:default={phase: Pending}
	Status Status `json:"status,omitempty"`
}

type Status struct {
	Phase string `json:"phase,omitempty"`
}

// +kubebuilder:validation:XValidation:rule="self.mode != 'Spread' || size(self.mirrors) > 0"
// +kubebuilder:validation:XValidation:rule="has(self.ha) && self.ha.quorum == 1 || self.replicas == 1"
type Spec struct {
	Mode     string   `json:"mode"`
	Mirrors  []string `json:"mirrors,omitempty"`
	Replicas int32    `json:"replicas"`
	HA       *HA      `json:"ha,omitempty"`
	Taints   *Taints  `json:"taints,omitempty"`
	// +kubebuilder:default=[]
	Hosts []string `json:"hosts"`
	// +kubebuilder:default=["a", "b"]
	Zones []string `json:"zones"`
	// +kubebuilder:default=[1, 2]
	Sizes []int32 `json:"sizes"`
}

type HA struct {
	Quorum *int32 `json:"quorum,omitempty"`
}

func (h HA) MarshalJSON() ([]byte, error) {
	type plain HA
	return json.Marshal(plain(h))
}

type Taints struct {
	Keys []string `json:"keys,omitempty"`
}

func (t *Taints) MarshalJSON() ([]byte, error) {
	if t.Keys == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(struct {
		Keys []string `json:"keys"`
	}{t.Keys})
}
