package hooks

// +kubebuilder:webhook:path=/check,name=check.example.com,groups=demo.example.com,resources=widgets,versions=v1,verbs=update,mutating=false,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1,patch=`{"namespaceSelector":{"matchLabels":{"team":"a"}}}`
