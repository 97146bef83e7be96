package ctrl

// +kubebuilder:rbac:groups=demo,resources=widgets,verbs=get
// +kubebuilder:rbac:groups=demo.example.com.example.com,resources=widgets/status,verbs=update
// +kubebuilder:rbac:groups=demo.example.com,resources=widget;widgets/finalizer,verbs=get
// +kubebuilder:rbac:groups=core,resources=statefulsets;pods/logs;configmap,verbs=get
// +kubebuilder:rbac:groups=networking,resources=ingresses,verbs=get
// +kubebuilder:rbac:groups=apps/v1,resources=deployments,verbs=get
// +kubebuilder:rbac:groups="",resources=secrets,resourceNames=key,verbs=create

// These are right, or of kinds that the run does not know.
// +kubebuilder:rbac:groups=demo.example.com,resources=widgets/scale;widgetsets;*,verbs=get
// +kubebuilder:rbac:groups=apps;extensions,resources=deployments;ingresses,verbs=get
// +kubebuilder:rbac:groups=metrics.k8s.io;apps.kruise.io,resources=pods;statefulsets,verbs=get
// +kubebuilder:rbac:groups="",resources=nodes/stats;users;namespaces/finalize,verbs=get
// +kubebuilder:rbac:groups="",resources=serviceaccounts/token,resourceNames=agent,verbs=create
// +kubebuilder:rbac:groups="",resources=services,resourceNames=applied,verbs=create;patch
