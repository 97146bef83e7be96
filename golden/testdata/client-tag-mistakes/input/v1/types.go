// +groupName=demo.example.com
package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +genclient
// +genclient:method=Fetch
// +crdsmith:resource
type NoVerb struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// +genclient
// +genclient:skipVerbs=Watch
// +crdsmith:resource
type MisspeltVerb struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// +genclient
// +genclient:method=2nd,verb=get
// +crdsmith:resource
type NumberedMethod struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// +genclient
// +genclient:method=Fetch,verb=get
// +genclient:method=Fetch,verb=list
// +crdsmith:resource
type RepeatedMethod struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// +genclient
// +genclient:method=Follow,verb=watch
// +crdsmith:resource
type UnsupportedVerb struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// +genclient
// +genclient:method=Fetch,verb=Get
// +crdsmith:resource
type CapitalVerb struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// +genclient
// +genclient:method=Fetch,verb=get,result=Nothing
// +crdsmith:resource
type UnknownResult struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// +genclient
// +genclient:method=ApplyQuota,verb=apply,subresource=quota,input=example.com/other.Quota
// +crdsmith:resource
type ForeignInput struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// +genclient:nonNamespaced
// +kubebuilder:object:root=true
type TagAlone struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}

// +resourceName=names
// +kubebuilder:object:root=true
type NameAlone struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`
}
