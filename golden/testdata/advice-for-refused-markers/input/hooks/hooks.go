package hooks

// +kubebuilder:webhook:path=/check,name=check.example.com,groups=demo.example.com,resources=widgets,versions=v1,verbs=update,mutating=false,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1,namespaceSelector={matchLabels:{team:a}}
// +kubebuilder:webhook:path=/scale,name=scale.example.com,groups=demo.example.com,resources=widgets/scale,versions=v1,verbs=update,mutating=false,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1
// +kubebuilder:rbac:groups=demo.example.com,resources=widgets/scale,verbs=get
