// +groupName=demo.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/demo/shared"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Reported Reported `json:"reported,omitzero"`
	Quiet    Quiet    `json:"quiet,omitzero"`
}

type Reported struct {
	// +crdsmith:structType=granular
	Secret *corev1.SecretKeySelector `json:"secret,omitempty"`

	// +crdsmith:override:path=secretKeyRef,structType=granular
	Source *corev1.EnvVarSource `json:"source,omitempty"`

	// +listType=map
	// +listMapKey=name
	Pointers []*Port `json:"pointers,omitempty"`

	ByName map[string]shared.Pair `json:"byName,omitempty"`
	Sized  *shared.Sized          `json:"sized,omitempty"`
}

type Quiet struct {
	// Its struct is granular by default, and has been reported.
	Again *shared.Sized `json:"again,omitempty"`

	// Its metadata is sent as {}, which takes nothing.
	Template *shared.Template `json:"template,omitempty"`

	Atomic     *corev1.SecretKeySelector `json:"atomic,omitempty"`
	AtomicList []shared.Pair             `json:"atomicList,omitempty"`

	// +mapType=atomic
	AtomicMap map[string]shared.Pair `json:"atomicMap,omitempty"`

	// +structType=atomic
	InAtomic *Holder `json:"inAtomic,omitempty"`

	// +structType=granular
	AllOmitted *corev1.ObjectReference `json:"allOmitted,omitempty"`

	// +listType=map
	// +listMapKey=name
	KeyAndValue []shared.Pair `json:"keyAndValue,omitempty"`

	// +listType=map
	// +listMapKey=name
	HasBuilder []Port `json:"hasBuilder,omitempty"`

	OneField *shared.Single    `json:"oneField,omitempty"`
	Unsent   *shared.Unsent    `json:"unsent,omitempty"`
	Encoded  resource.Quantity `json:"encoded,omitzero"`

	// +crdsmith:ignore=applied-zero
	Ignored *shared.Pair `json:"ignored,omitempty"`
}

type Holder struct {
	Pair shared.Pair `json:"pair,omitzero"`
}

type Port struct {
	Name     string `json:"name"`
	Number   int32  `json:"number"`
	Protocol string `json:"protocol,omitempty"`
}
