// +groupName=demo.example.com
// +kubebuilder:rbac:groups="",resources=configmaps,resourceNames="<no value>",verbs=get
// +kubebuilder:webhook:name=check.demo.example.com,groups=demo.example.com,resources=widgets,versions=v1,verbs=create,path=/check,mutating=false,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1,patch=`{"matchConditions":[{"name":"a","expression":"object.text != '<no value>'"}]}`
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +kubebuilder:object:root=true
type Widget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Text is a template such as {{ .Name }},
	// which must not print <no value>.
	// +kubebuilder:validation:MaxLength=80
	// +kubebuilder:validation:XValidation:rule="!self.contains('<no value>')"
	Text string `json:"text,omitempty"`
}
