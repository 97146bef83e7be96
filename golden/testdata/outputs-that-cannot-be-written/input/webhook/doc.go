// +kubebuilder:webhook:name=w.example.com,path=/w,mutating=false,failurePolicy=fail,groups=demo,resources=widgets,verbs=create,versions=v1,admissionReviewVersions=v1
package webhook
