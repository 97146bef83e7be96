package refused

// +kubebuilder:rbac:urls=/metrics,namespace=shop,verbs=get
// +kubebuilder:rbac:urls=/healthz,groups=core,resources=pods,verbs=get
// +kubebuilder:rbac:resources=secrets,verbs=list
// +kubebuilder:rbac:groups=apps,verbs=watch
// +kubebuilder:rbac:groups=core,resources=services,verbs={}
// +kubebuilder:rbac:groups=core,resources=pods,verbs=get,roleName=shop/reader
// +kubebuilder:rbac:groups=core,resources=pods,verbs=get,namespace=Shop
