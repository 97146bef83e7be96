package hooks

// +kubebuilder:webhook:path=/check,name=check.example.com,groups=demo.example.com,resources=widgets,versions=v1,verbs=update,mutating=true,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1
