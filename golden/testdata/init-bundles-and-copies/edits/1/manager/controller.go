package manager

// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=get

func Reconcile() {}
