// +groupName=demo.example.com
package v1beta1

import (
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Job struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec JobSpec `json:"spec"`
}

type JobSpec struct {
	Limit resource.Quantity `json:"limit,omitempty"`
	Quota Quota             `json:"quota,omitempty"`
	Allow []string          `json:"allow,omitempty"`
	Deny  []string          `json:"deny,omitempty"`
	TLS   TLS               `json:"tls,omitzero"`
	// +listType=map
	// +listMapKey=name
	Users []User `json:"users,omitempty"`
}

type Quota struct {
	Disk resource.Quantity `json:"disk"`
}

type TLS struct {
	Secret string `json:"secret,omitempty"`
}

type User struct {
	// +crdsmith:conversion:as=ref.name
	Name string `json:"name"`
	Team string `json:"team,omitempty"`
}
