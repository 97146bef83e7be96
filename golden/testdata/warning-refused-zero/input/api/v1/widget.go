// +groupName=demo.example.com
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +crdsmith:resource
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec WidgetSpec `json:"spec,omitempty"`
}

type WidgetSpec struct {
	Backup Target `json:"backup,omitempty"`
	// +kubebuilder:default=Rolling
	// +kubebuilder:validation:Enum=Rolling;Recreate
	Mode   string  `json:"mode"`
	Window Window  `json:"window,omitempty"`
	Source *Source `json:"source,omitempty"`

	// These are right.
	Needed Target  `json:"needed"`
	Maybe  *Target `json:"maybe,omitempty"`
	// +optional
	Note  string      `json:"note"`
	Since metav1.Time `json:"since,omitempty"`
}

type Target struct {
	// +kubebuilder:validation:MinLength=1
	Name string `json:"name"`
}

// +kubebuilder:validation:XValidation:rule="has(self.from) || has(self.to)",message="name one end"
type Window struct {
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// +kubebuilder:validation:ExactlyOneOf=git;image
type Source struct {
	Git   Repository `json:"git,omitempty"`
	Image string     `json:"image,omitempty"`
}

type Repository struct {
	URL string `json:"url,omitempty"`
}
