// +groupName=demo.example.com
package v1beta1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec Spec `json:"spec,omitzero"`
}

type Spec struct {
	Team     string             `json:"team,omitempty"`
	Replicas int32              `json:"replicas"`
	// +kubebuilder:validation:Enum=Fast;Slow
	Mode     string             `json:"mode,omitempty"`
	Network  *Network           `json:"network,omitempty"`
	Rules    []Rule             `json:"rules,omitempty"`
	Groups   map[string][]Limit `json:"groups,omitempty"`
	Limit    Limit              `json:"limit,omitzero"`
	// +crdsmith:conversion:as=rollout.surge.max
	MaxSurge int32 `json:"maxSurge,omitempty"`
	// +crdsmith:conversion:as=wait
	WaitSeconds *int64                `json:"waitSeconds,omitempty"`
	Selector    *metav1.LabelSelector `json:"selector,omitempty"`
	Volumes     Volumes               `json:"volumes,omitempty"`
	// +k8s:conversion-gen=false
	Unlike bool `json:"unlike,omitempty"`
}

type Network struct {
	// +crdsmith:conversion:as=.spec.port
	Port int32  `json:"port,omitempty"`
	Host string `json:"host,omitempty"`
}

type Rule struct {
	// +crdsmith:conversion:as=id
	Name string `json:"name"`
	Note string `json:"note,omitempty"`
}

type Limit struct {
	Max int32 `json:"max,omitempty"`
	Min int32 `json:"min,omitempty"`
}

type Volumes []Volume

type Volume struct {
	Name string `json:"name"`
	Path string `json:"path,omitempty"`
}
