package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"example.com/corpus/shared"
)

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type Store struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
	Scalars           `json:",inline"`

	Composites *Composites            `json:"composites,omitempty"`
	Template   corev1.PodTemplateSpec `json:"template"`
	Branches   []Store                `json:"branches,omitempty"`
	Tree       Node                   `json:"tree"`
	Sealed     Sealed                 `json:"sealed"`
	Manual     *Manual                `json:"manual,omitempty"`
	Retry      []*shared.Retry        `json:"retry,omitempty"`
	Trace      []string               `json:"trace,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type StoreList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Store `json:"items"`
}

type Mode string

const (
	Fast    Mode = "Fast"
	Shelves      = 12
)

// +default="each"
type Unit string

type Scalars struct {
	// +default="main \"street\""
	Address string `json:"address,omitempty"`
	// +default=3
	Floors int32 `json:"floors,omitempty"`
	// +default=0.5
	Margin float64 `json:"margin,omitempty"`
	// +default=true
	Open bool `json:"open,omitempty"`
	// +default=false
	Closed *bool `json:"closed,omitempty"`
	// +default=ref(Fast)
	Mode Mode `json:"mode,omitempty"`
	// +default=ref(Shelves)
	Shelves *int64 `json:"shelves,omitempty"`
	// +default=ref(k8s.io/api/core/v1.ProtocolUDP)
	Protocol *corev1.Protocol `json:"protocol,omitempty"`
	// +default=ref(example.com/corpus/names.Owner)
	Owner string `json:"owner,omitempty"`

	Unit        Unit  `json:"unit,omitempty"`
	UnitPointer *Unit `json:"unitPointer,omitempty"`
}

type Composites struct {
	// +default=["a", "b"]
	Tags []string `json:"tags,omitempty"`
	// +default={"name": "first"}
	Front *Shelf `json:"front,omitempty"`
	// +default=[{"name": "x"}, {"height": 7}]
	Back []Shelf `json:"back,omitempty"`
	// +default="25%"
	Surge *intstr.IntOrString `json:"surge,omitempty"`
	// +default={"apples": ""}
	UnitByName map[string]Unit `json:"unitByName,omitempty"`

	Units    []Unit           `json:"units,omitempty"`
	Pointers []*Unit          `json:"pointers,omitempty"`
	ByName   map[string]Shelf `json:"byName,omitempty"`
	Row      Row              `json:"row,omitempty"`
	Copy     ShelfCopy        `json:"copy"`
}

type Shelf struct {
	Name string `json:"name,omitempty"`
	// +default=2
	Height int `json:"height,omitempty"`
}

type Row []Shelf

type ShelfCopy Shelf

type Node struct {
	// +default=1
	Weight   int    `json:"weight,omitempty"`
	Children []Node `json:"children,omitempty"`
}

type Sealed struct {
	Shelf Shelf `json:"shelf"`
}

type Manual struct {
	Shelf Shelf `json:"shelf"`
}

// +k8s:defaulter-gen=false

// Exempt gets no function.
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type Exempt struct {
	metav1.TypeMeta `json:",inline"`
	Shelf           Shelf `json:"shelf"`
}

// Plain has nothing to default but a zero.
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type Plain struct {
	metav1.TypeMeta `json:",inline"`
	// +default=0
	Count int `json:"count"`
}
