// +kubebuilder:rbac:groups="",resources=pods,verbs=get
// +kubebuilder:rbac:groups="",resources=secrets,verbs=get,namespace=system,roleName=local
// +kubebuilder:webhook:name=pods.example.com,groups="",resources=pods,versions=v1,verbs=create,path=/check,mutating=false,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1
package ctrl
