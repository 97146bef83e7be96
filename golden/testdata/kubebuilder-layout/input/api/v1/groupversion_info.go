// +kubebuilder:object:generate=true
// +groupName=my-shop.example.com
package v1

import (
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/scheme"
)

//go:generate crdsmith generate

var (
	GroupVersion  = schema.GroupVersion{Group: "my-shop.example.com", Version: "v1"}
	SchemeBuilder = &scheme.Builder{GroupVersion: GroupVersion}
	AddToScheme   = SchemeBuilder.AddToScheme
)
