// +k8s:conversion-gen=example.com/demo/api/v2
// +k8s:defaulter-gen=TypeMeta
package v1

import (
	"example.com/shared"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

var localSchemeBuilder = &runtime.SchemeBuilder{}

func SetDefaults_Limit(limit *shared.Limit) { limit.Count = 1 }

type Item struct {
	metav1.TypeMeta `json:",inline"`

	Env    corev1.EnvVar            `json:"env"`
	Limits map[string]*shared.Limit `json:"limits"`
	Limit  shared.Limit             `json:"limit"`
}
