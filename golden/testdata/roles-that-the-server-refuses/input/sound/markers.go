package sound

// +kubebuilder:rbac:urls=/metrics,verbs=get
// +kubebuilder:rbac:groups=core,resources=pods,verbs=get,namespace="{{.Release.Namespace}}"

// The second rule merges into the first, which has a group.
// +kubebuilder:rbac:groups="",resources=pods,verbs=get
// +kubebuilder:rbac:resources=pods,verbs=list
