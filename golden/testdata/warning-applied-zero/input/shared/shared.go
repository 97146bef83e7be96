package shared

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type Pair struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type Sized struct {
	Name string            `json:"name,omitempty"`
	Size resource.Quantity `json:"size,omitempty"`
}

type Template struct {
	Metadata metav1.ObjectMeta `json:"metadata,omitempty"`
	Name     string            `json:"name,omitempty"`
}

type Single struct {
	Only string `json:"only"`
}

type Unsent struct {
	*Single `json:",inline"`

	Empty Optional          `json:"empty,omitempty"`
	Size  resource.Quantity `json:"size,omitzero"`
}

type Optional struct {
	Name string `json:"name,omitempty"`
}
