package hooks

// +kubebuilder:webhook:mutating=false,sideEffects=None,name=a.demo.example.com,path=/a,failurePolicy=fail,admissionReviewVersions=v1,groups=demo.example.com,resources=widgets,versions=v1alpha9,verbs=create
// +kubebuilder:webhook:mutating=false,sideEffects=None,name=b.demo.example.com,path=/b,failurePolicy=fail,admissionReviewVersions=v1,groups=apps,resources=pods,versions=v1,verbs=create
// +kubebuilder:webhook:mutating=false,sideEffects=None,name=a.demo.example.com,path=/c,failurePolicy=deny,admissionReviewVersions=v1,groups=core,resources=pods,versions=v1,verbs=patch
// +kubebuilder:webhook:mutating=false,sideEffects=None,name=check,path=d,failurePolicy=fail,admissionReviewVersions=v2,groups=*;apps,resources=deployments,versions="",verbs=create
