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
	A Row `json:"a"`
	B Row `json:"b"`
	C Row `json:"c"`
	D Row `json:"d"`
	E Row `json:"e"`
	F Row `json:"f"`
	G Row `json:"g"`
	H Row `json:"h"`
	I Row `json:"i"`
	J Row `json:"j"`
	K Row `json:"k"`
}

type Row struct {
	A Cell `json:"a"`
	B Cell `json:"b"`
	C Cell `json:"c"`
	D Cell `json:"d"`
	E Cell `json:"e"`
	F Cell `json:"f"`
	G Cell `json:"g"`
	H Cell `json:"h"`
	I Cell `json:"i"`
	J Cell `json:"j"`
	K Cell `json:"k"`
}

// +kubebuilder:validation:MaxItems=190000
// +kubebuilder:validation:XValidation:rule="self.all(x, x > 0)"
type Cell []int32
