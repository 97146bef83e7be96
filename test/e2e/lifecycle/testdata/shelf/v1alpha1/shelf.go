// +groupName=library.example.com
package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
type Shelf struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   *ShelfSpec   `json:"spec,omitempty"`
	Status *ShelfStatus `json:"status,omitempty"`
}

type ShelfSpec struct {
	Same string `json:"same,omitempty"`
	// +crdsmith:conversion:as=width
	Size int32 `json:"size,omitempty"`
	// +crdsmith:conversion:as=lamp.watts
	Watts int32 `json:"watts,omitempty"`
	// +crdsmith:conversion:as=books
	// +listType=map
	// +listMapKey=name
	Volumes []Volume `json:"volumes,omitempty"`
	// +crdsmith:conversion:as=topics
	// +listType=set
	Tags []string `json:"tags,omitempty"`
	// +crdsmith:conversion:as=order
	Sequence []string `json:"sequence,omitempty"`
	// +crdsmith:conversion:as=drawers
	Boxes map[string]Box `json:"boxes,omitempty"`
	// +crdsmith:conversion:as=right
	Left string `json:"left,omitempty"`
	// +crdsmith:conversion:as=left
	Right string `json:"right,omitempty"`
	// +k8s:conversion-gen=false
	Note string `json:"note,omitempty"`
}

type Volume struct {
	// +crdsmith:conversion:as=title
	Name string `json:"name"`
	// +crdsmith:conversion:as=pages
	Length int32  `json:"length,omitempty"`
	Author string `json:"author,omitempty"`
}

type Box struct {
	// +crdsmith:conversion:as=depth
	Deep int32 `json:"deep,omitempty"`
}

type ShelfStatus struct {
	// +crdsmith:conversion:as=filled
	Used int32 `json:"used,omitempty"`
}
