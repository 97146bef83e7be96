package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Build is a kind that is gaining the status subresource while it is in use.
//
// +crdsmith:resource
// +crdsmith:status:rollout
// +crdsmith:rbac:role=builder,access=read;write;status
type Build struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   BuildSpec   `json:"spec,omitzero"`
	Status BuildStatus `json:"status,omitzero"`
}

// BuildSpec says what to build.
type BuildSpec struct {
	Revision int64  `json:"revision,omitempty"`
	Target   string `json:"target,omitempty"`
}

// BuildStatus says how far it is.
type BuildStatus struct {
	// +kubebuilder:default=Pending
	Phase string `json:"phase,omitempty"`
	Steps int64  `json:"steps,omitempty"`
	Log   string `json:"log,omitempty"`
}
