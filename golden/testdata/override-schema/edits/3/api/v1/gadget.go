package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +crdsmith:resource
type Gadget struct {
	metav1.TypeMeta `json:",inline"`
	// +crdsmith:override:path=labels,maxProperties=1
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +crdsmith:override:schema=`{"oneof":[]}`
	// +crdsmith:override:schema=`{"not":{"requird":["url"]}}`
	// +crdsmith:override:schema=`{"maxProperties":"two"}`
	// +crdsmith:override:schema=`[1]`
	// +crdsmith:override:schema=`{"properties":{"ulr":{"maxLength":1}}}`
	// +crdsmith:override:schema=`{"properties":{"ulr":null}}`
	// +crdsmith:override:schema=`{"anyOf":[{"required":["ulr"]}]}`
	// +crdsmith:override:schema=`{"maxLength":4}`
	// +crdsmith:override:schema={description: null}
	// +crdsmith:override:replace=true
	// +crdsmith:override:path="**.nothing",dropDescriptions=true
	Source Source `json:"source"`
}
