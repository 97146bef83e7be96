package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Queue holds jobs until a worker takes them.
//
// +crdsmith:resource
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
	// Size is how many jobs run at once.
	// +crdsmith:conversion:as=workers
	// +crdsmith:scale:replicas
	// +kubebuilder:default=1
	// +kubebuilder:validation:Minimum=0
	Size *int32 `json:"size,omitempty"`
	// Timeout ends a job that takes longer, such as 90s or 2m.
	// +crdsmith:conversion:as=timeoutSeconds
	// +kubebuilder:validation:Pattern=`^([0-9]+[hms])+$`
	Timeout Duration `json:"timeout,omitempty"`
	// Retries is how often a job that fails is tried again.
	// +crdsmith:conversion:as=retry.limit
	Retries int32 `json:"retries,omitempty"`
	// Owner is whom to ask about the queue.
	Owner string `json:"owner,omitempty"`
	// Lanes divide the queue.
	// +listType=map
	// +listMapKey=name
	Lanes []Lane `json:"lanes,omitempty"`
}

// Duration is one as Go writes it.
type Duration string

// Lane is one part of a Queue.
type Lane struct {
	// Name is what a job asks for.
	Name string `json:"name"`
	// Weight is the lane's share of the workers.
	Weight int32 `json:"weight,omitempty"`
}

// QueueStatus is what a Queue is.
type QueueStatus struct {
	// Size is how many workers are running.
	// +crdsmith:conversion:as=workers
	// +crdsmith:scale:replicas
	Size int32 `json:"size,omitempty"`
	// Message says what the queue is doing.
	Message string `json:"message,omitempty"`
}
