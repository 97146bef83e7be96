package controller

// +kubebuilder:rbac:groups=shop.example.com,resources=carts;carts/status,verbs=get;update
// +kubebuilder:rbac:groups=core,resources=secrets,resourceNames=key,verbs=get,namespace=system
// +kubebuilder:rbac:urls=/metrics,verbs=get

// +kubebuilder:webhook:path=/validate,mutating=false,failurePolicy=fail,sideEffects=None,groups=shop.example.com,resources=carts,verbs=create,versions=v1,name=v.example.com,admissionReviewVersions=v1
// +kubebuilder:webhook:path=/mutate,mutating=true,failurePolicy=ignore,sideEffects=None,groups=shop.example.com,resources=carts,verbs=update,versions=v1,name=m.example.com,admissionReviewVersions=v1
