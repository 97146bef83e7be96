package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	
)

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type Fixture struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   FixtureSpec  `json:"spec,omitzero"`
	Status FixtureState `json:"status,omitzero"`
}

type FixtureSpec struct {
	Size int32 `json:"size,omitempty"`
}

type FixtureState struct {
	Phase string `json:"phase,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type FixtureList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Fixture `json:"items"`
}

var SchemeGroupVersion = schema.GroupVersion{Group: "test.example.com", Version: "v1"}

func AddToScheme(s *runtime.Scheme) error {
	s.AddKnownTypes(SchemeGroupVersion, &Fixture{}, &FixtureList{})
	metav1.AddToGroupVersion(s, SchemeGroupVersion)
	return nil
}
