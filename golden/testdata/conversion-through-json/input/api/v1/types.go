// +groupName=demo.example.com
package v1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
// +crdsmith:conversion:hub
// +kubebuilder:storageversion
type Job struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec JobSpec `json:"spec"`
}

type JobSpec struct {
	Limit *resource.Quantity `json:"limit,omitempty"`
	Quota *Quota             `json:"quota,omitempty"`
	Allow *[]string          `json:"allow,omitempty"`
	Deny  []string           `json:"deny,omitzero"`
	TLS   *TLS               `json:"tls,omitempty"`
	Users []User             `json:"users,omitempty"`
}

type Quota struct {
	Disk resource.Quantity `json:"disk"`
}

type TLS struct {
	Secret   string `json:"secret,omitempty"`
	Insecure bool   `json:"insecure,omitempty"`
}

type User struct {
	Ref   Ref    `json:"ref"`
	Team  string `json:"team,omitempty"`
	Admin bool   `json:"admin,omitempty"`
}

type Ref struct {
	Name string `json:"name"`
}
