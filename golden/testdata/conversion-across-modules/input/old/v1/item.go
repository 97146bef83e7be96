package v1

import (
	"example.com/shared"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

var localSchemeBuilder = &runtime.SchemeBuilder{}

func SetDefaults_Limit(limit *shared.Limit) { limit.Count = 1 }

func (item *Item) DeepCopyObject() runtime.Object { return item }

type Item struct {
	metav1.TypeMeta `json:",inline"`

	Env    corev1.EnvVar   `json:"env"`
	Limits []*shared.Limit `json:"limits"`
	Limit  shared.Limit    `json:"limit"`
}
