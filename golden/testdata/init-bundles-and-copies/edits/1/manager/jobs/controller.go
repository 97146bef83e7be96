package jobs

// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=get

func Reconcile() {}
