// +groupName=library.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Shelf differs from its old version in each way that changes a path in managedFields.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:storageversion
// +crdsmith:conversion:hub
type Shelf struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   *ShelfSpec   `json:"spec,omitempty"`
	Status *ShelfStatus `json:"status,omitempty"`
}

type ShelfSpec struct {
	Same  string `json:"same,omitempty"`
	Width int32  `json:"width,omitempty"`
	Lamp  *Lamp  `json:"lamp,omitempty"`
	// +listType=map
	// +listMapKey=title
	Books []Book `json:"books,omitempty"`
	// +listType=set
	Topics  []string          `json:"topics,omitempty"`
	Order   []string          `json:"order,omitempty"`
	Drawers map[string]Drawer `json:"drawers,omitempty"`
	Left    string            `json:"left,omitempty"`
	Right   string            `json:"right,omitempty"`
	// +kubebuilder:default=oak
	Wood string `json:"wood,omitempty"`
}

type Lamp struct {
	Watts int32 `json:"watts,omitempty"`
}

type Book struct {
	Title  string `json:"title"`
	Pages  int32  `json:"pages,omitempty"`
	Author string `json:"author,omitempty"`
}

type Drawer struct {
	Depth int32 `json:"depth,omitempty"`
}

type ShelfStatus struct {
	Filled int32 `json:"filled,omitempty"`
}
