// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}

type WidgetSpec struct {
	// +crdsmith:override:path=name
	SetsNothing Item `json:"setsNothing"`
	// +crdsmith:override:structType=granulr
	MisspeltValue Item `json:"misspeltValue"`
	// +crdsmith:structType=atomic
	NotAStruct map[string]string `json:"notAStruct"`
	// +crdsmith:override:mapType=atomic
	NotAMap []string `json:"notAMap"`
	// +crdsmith:override:listType=set
	NotAList string `json:"notAList"`
	// +crdsmith:override:listType=set,listMapKeys=name
	SetWithKeys []Item `json:"setWithKeys"`
	// +crdsmith:override:listType=map
	MapWithoutKeys []Item `json:"mapWithoutKeys"`
	// +crdsmith:override:enum=a;b
	EnumOnStruct Item `json:"enumOnStruct"`
	// +crdsmith:override:enum=one;two
	WordsForNumber int32 `json:"wordsForNumber"`
	// +crdsmith:override:path="name..first",enum=a
	EmptyStep Item `json:"emptyStep"`
	// +crdsmith:override:path=name,enum=a
	SkipsElements []Item `json:"skipsElements"`
	// +crdsmith:override:path=name.first,enum=a
	PastTheEnd Item `json:"pastTheEnd"`
	// +crdsmith:override:path="[*]",enum=a
	ElementsOfStruct Item `json:"elementsOfStruct"`
	// +crdsmith:structType=granular
	InAtomicList []Item `json:"inAtomicList"`
}

type Item struct {
	Name string `json:"name"`
}
