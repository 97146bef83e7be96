// +groupName=demo.example.com
// +kubebuilder:object:generate=true
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/demo/shared"
)

type First = Second

type Second = First

type Itself = []Itself

type Ping Pong

type Pong Ping

type WidgetSpec struct {
	Alias         First          `json:"alias"`
	List          Itself         `json:"list"`
	Defined       Ping           `json:"defined"`
	Imported      shared.Left    `json:"imported"`
	Key           map[First]bool `json:"key"`
	Absent        Absent         `json:"absent"`
	AbsentOutside shared.Absent  `json:"absentOutside"`
}

// +kubebuilder:object:root=true
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}

// +kubebuilder:object:root=true
type WidgetList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Widget `json:"items"`
}
