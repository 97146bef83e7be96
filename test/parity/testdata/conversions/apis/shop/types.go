// Package shop is the internal version.
//
// +k8s:deepcopy-gen=package
package shop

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
	Replicas int32
	Wide     int64
	Wides    []int64
	Mode     Mode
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
	Price    peer.Cents
	Ignored  string
	Secret   Secret
}

type Shelf struct {
	Title string
	Width int32
}

type Secret struct{ Text string }

// Range has its fields in another order than v1.
type Range struct{ Min, Max int32 }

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
