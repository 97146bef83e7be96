package v1

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	legacy "example.com/corpus/apis/legacy/v1"
	"example.com/corpus/apis/words"
)

// Order is a kind, and costs $5.
//
//	Indented text keeps its "lines".
//
// TODO: this line is left out.
// ---
// So is this one.
// +k8s:openapi-gen=x-kubernetes-print-columns:name
type Order struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec OrderSpec `json:"spec"`
}

type OrderList struct {
	metav1.ListMeta `json:"metadata"`
	metav1.TypeMeta `json:",inline"`
	// +listType=atomic
	Items []Order `json:"items" protobuf:"bytes,3,rep,name=items"`
}

// +k8s:validation:cel[0]:rule="self.count > 0"
// +k8s:validation:cel[0]:message="order something"
type OrderSpec struct {
	*Shared `json:",inline"`

	// +k8s:validation:minimum=1
	// +default=3
	Count int32 `json:"count,omitempty"` // gengo gives this to the next field
	Small int8  `json:"small"`
	// +required
	Quoted int64 `json:"quoted,string,omitempty"`
	// +default=ref(Open)
	Phase *Phase `json:"phase,omitempty"`
	// +optional
	Phases   map[string][]Phase `json:"phases"`
	Size     Size               `json:"size,omitempty"`
	Protocol corev1.Protocol    `json:"protocol,omitempty"`
	// +listType=map
	// +listMapKey=type
	// +patchMergeKey=type
	// +patchStrategy=merge
	Conditions []metav1.Condition `json:"conditions,omitempty" patchStrategy:"merge" patchMergeKey:"type"`
	// +default={"a": ["b"]}
	// +mapType=atomic
	Labels  map[Size][]string      `json:"labels,omitempty"`
	Free    map[string]interface{} `json:"free,omitEmpty"`
	Any     any                    `json:"any"`
	Data    []byte                 `json:"data"`
	Pair    [2]float64             `json:"pair"`
	Since   time.Time              `json:"since"`
	Price   resource.Quantity      `json:"price"`
	Extra   runtime.RawExtension   `json:"extra"`
	Wrapped Wrapped                `json:"wrapped"`
	Parent  *OrderSpec             `json:"parent_spec,omitempty"`
	Old     legacy.Chosen          `json:"old"`
	Colour  Colour                 `json:"colour"`
	Again   Again                  `json:"again"`
	Same    Same                   `json:"same"`
	NoTag   bool
	Skipped chan int `json:"-"`
	// +k8s:openapi-gen=false
	Hidden func() `json:"hidden"`
}

type Shared struct {
	Note string `json:"note"`
}

type Again Shared

type Same = Shared

type Wrapped struct {
	Size `json:",inline"`
}

// +default="medium"
type Size string

// +enum
type Phase string

const (
	// Open orders may
	// still change.
	Open Phase = "Open"
	Lost       = Phase(words.Lost)
)

// +union
// +structType=atomic
// +k8s:openapi-model-package=com.example.payments.v1
type Payment struct {
	// +unionDiscriminator
	Type string  `json:"type"`
	Card *string `json:"card,omitempty"`
	Cash *bool   `json:"cash,omitempty"`
}

// +k8s:openapi-gen=false
type LeftOut struct{}

type private struct{ name string }
