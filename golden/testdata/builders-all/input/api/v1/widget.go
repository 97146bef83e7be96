// +groupName=demo.example.com
package v1

import (
	admissionv1 "k8s.io/api/admission/v1"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"example.com/demo/shared"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitzero"`
}

type WidgetSpec struct {
	// client-go has builders for these.
	// +crdsmith:structType=granular
	Secret *corev1.SecretKeySelector `json:"secret,omitempty"`
	Probe  Probe                     `json:"probe,omitzero"`

	// It has none for these.
	User   *authenticationv1.UserInfo     `json:"user,omitempty"`
	Log    *corev1.PodLogOptions          `json:"log,omitempty"`
	Kind   metav1.GroupKind               `json:"kind,omitzero"`
	Answer *admissionv1.AdmissionResponse `json:"answer,omitempty"`

	Endpoint shared.Endpoint `json:"endpoint,omitzero"`

	Pointers []*Port            `json:"pointers,omitempty"`
	Named    Ports              `json:"named,omitempty"`
	Optional *[]*Port           `json:"optional,omitempty"`
	ByName   map[string]*Port   `json:"byName,omitempty"`
	Nested   map[string][]*Port `json:"nested,omitempty"`

	// These encode themselves.
	Size   resource.Quantity    `json:"size,omitzero"`
	Limits corev1.ResourceList  `json:"limits,omitempty"`
	Raw    runtime.RawExtension `json:"raw,omitzero"`
	Level  *Level               `json:"level,omitempty"`
	Host   *shared.Host         `json:"host,omitempty"`
}

type Probe struct {
	corev1.ProbeHandler `json:",inline"`
	*shared.Endpoint    `json:",inline"`
	corev1.Toleration   `json:"toleration,omitzero"`
}

type Ports []Port

type Port struct {
	Name   string `json:"name"`
	Number int32  `json:"number"`
}

// +kubebuilder:validation:Type=string
type Level struct {
	Name string `json:"name"`
}

func (l Level) MarshalJSON() ([]byte, error) { return []byte(`"` + l.Name + `"`), nil }
