package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Queue holds jobs until a worker takes them.
//
// +crdsmith:resource
// +crdsmith:conversion:hub
// +crdsmith:rbac:role=queue-migrator,access=migrate
// +kubebuilder:storageversion
type Queue struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec QueueSpec `json:"spec,omitzero"`
	// +optional
	Status QueueStatus `json:"status,omitzero"`
}

// QueueSpec is what a Queue should be.
type QueueSpec struct {
	// Workers is how many jobs run at once.
	// +crdsmith:scale:replicas
	// +kubebuilder:default=1
	// +kubebuilder:validation:Minimum=0
	Workers *int32 `json:"workers,omitempty"`
	// TimeoutSeconds ends a job that takes longer.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=86400
	TimeoutSeconds int64 `json:"timeoutSeconds,omitempty"`
	// Retry says what happens to a job that fails.
	Retry *Retry `json:"retry,omitempty"`
	// Lanes divide the queue.
	// +listType=map
	// +listMapKey=name
	Lanes []Lane `json:"lanes,omitempty"`
}

// Retry says what happens to a job that fails.
type Retry struct {
	// Limit is how often it is tried again.
	Limit int32 `json:"limit,omitempty"`
	// Backoff doubles the wait after each try.
	Backoff bool `json:"backoff,omitempty"`
}

// Lane is one part of a Queue.
type Lane struct {
	// Name is what a job asks for.
	Name string `json:"name"`
	// Weight is the lane's share of the workers.
	Weight int32 `json:"weight,omitempty"`
	// Paused lanes keep their jobs.
	Paused bool `json:"paused,omitempty"`
}

// QueueStatus is what a Queue is.
type QueueStatus struct {
	// Workers is how many are running.
	// +crdsmith:scale:replicas
	Workers int32 `json:"workers,omitempty"`
	// Waiting is how many jobs have no worker yet.
	Waiting int32 `json:"waiting,omitempty"`
}
