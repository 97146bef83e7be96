// +groupName=demo.example.com
package v1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

// +structType=granular
type Loose struct {
	Name string `json:"name,omitempty"`
}

type WidgetSpec struct {
	// +structType=atomic
	Tight Loose `json:"tight,omitempty"`
	Loose Loose `json:"loose,omitempty"`
	// +crdsmith:structType=granular
	Selectors map[string]corev1.SecretKeySelector `json:"selectors,omitempty"`
	// +crdsmith:override:path="configMapRef",structType=granular
	// +crdsmith:override:path=prefix,enum=A_;B_
	Changed   corev1.EnvFromSource `json:"changed,omitempty"`
	Untouched corev1.EnvFromSource `json:"untouched,omitempty"`
	// +crdsmith:override:path="[*].hostnames",listType=set
	// +crdsmith:override:listType=map,listMapKeys=ip
	Aliases []corev1.HostAlias `json:"aliases,omitempty"`
	// +crdsmith:override:mapType=atomic
	Labels map[string]string `json:"labels,omitempty"`
}
