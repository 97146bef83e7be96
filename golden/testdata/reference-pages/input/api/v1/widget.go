// +groupName=demo.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"example.com/demo/shared/v1"
)

// Widget takes <b>tags</b>, a | b, {{ .Templates }}, `code | {{x}}` and https://example.com/a_b. See ![the <b> `guide`](https://example.com/g), not [this](javascript:x).
//
// import is how this paragraph starts. It has:
//   - one item
//   - and another
//
// +crdsmith:resource:shortName=wd
// +kubebuilder:storageversion
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec"`
}

// +kubebuilder:validation:XValidation:rule="has(self.primary) || has(self.backup)",message="needs a | b"
type WidgetSpec struct {
	// +crdsmith:union:discriminator
	Mode Mode `json:"mode"`
	// +crdsmith:union:member
	Fast *Limits `json:"fast,omitempty"`
	// +kubebuilder:validation:Pattern=`^[A-Z]{3}(-|_)[0-9]+$`
	// +k8s:immutable
	Code string `json:"code"`
	// +kubebuilder:default=2
	// +kubebuilder:validation:Minimum=1
	Size *int32 `json:"size"`
	// +crdsmith:override:path=name,maxLength=64
	// +crdsmith:override:path=note,remove=true
	Primary *Target `json:"primary,omitempty"`
	Backup  *Target `json:"backup,omitempty"`
	// Deprecated: use primary.
	// +crdsmith:featureGate=Old
	Old map[string][]v1.Target `json:"old,omitempty"`
	// +crdsmith:override:path=name,required=true
	Secret *corev1.LocalObjectReference `json:"secret,omitempty"`
	// +kubebuilder:default="1"
	// +kubebuilder:validation:MaxLength=3
	Zone Zone `json:"zone,omitempty"`
	Debug  *DebugOptions                `json:"debug,omitempty"`
}

// Mode says how fast it goes.
// +kubebuilder:validation:Enum=Fast;Slow
type Mode string

const (
	// ModeFast needs limits.
	ModeFast Mode = "Fast"
	ModeSlow Mode = "Slow" // is the usual one
)

// +kubebuilder:validation:MaxLength=10
type Zone string

const West Zone = "w"

type Limits struct {
	// +kubebuilder:validation:Minimum=10
	Rate int64 `json:"rate"`
}

// Target is used twice.
type Target struct {
	// Name has a description that is longer than the CRD keeps.
	// +kubebuilder:validation:MaxLength=8
	Name string `json:"name"`
	Note string `json:"note,omitempty"`
}

type DebugOptions struct {
	Level int32 `json:"level"`
}
