package v1

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/corpus/peer"
)

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type Store struct {
	metav1.TypeMeta
	metav1.ObjectMeta
	Spec Spec
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type StoreList struct {
	metav1.TypeMeta
	metav1.ListMeta
	Items []Store
}

type Spec struct {
	Mode     Mode
	Replicas *int32
	Wide     int32
	Wides    []int32
	Modes    map[Mode]Mode
	Labels   Labels
	Same     Same
	Sames    []*Same
	Shelf    Shelf
	Shelves  []Shelf
	Spare    *Shelf
	Spares   []*Shelf
	ByName   map[Mode]Shelf
	Pod      *corev1.Container
	Size     resource.Quantity
	Data     []byte
	Price    peer.Euros
	// +k8s:conversion-gen=false
	Ignored string
	Secret  Secret
}

type Shelf struct {
	Name  string
	Width int32
}

// +k8s:conversion-gen=false
type Secret struct{ Hidden []string }

type Range struct{ Max, Min int32 }

// +k8s:conversion-gen:explicit-from=net/url.Values
type Query struct {
	metav1.TypeMeta `json:",inline"`

	Name  string   `json:"name"`
	Tags  []string `json:"tags"`
	Wait  bool     `json:"wait"`
	Limit *int64   `json:"limit"`
}

type Mode string

type Labels map[string]string

// Same has one layout in both versions.
type Same struct {
	Name  string
	Mode  Mode
	Next  *Same
	Items []Leaf
}

type Leaf struct {
	Count int32
	At    metav1.Time
}
