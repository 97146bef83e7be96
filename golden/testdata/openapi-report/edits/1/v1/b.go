package v1
import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
type B struct {
URL string `json:"link,omitEmpty"`
}
type BList struct {
metav1.ListMeta `json:"meta"`
metav1.TypeMeta `json:",inline" protobuf:"x"`
// +listType=atomic
Items []B `json:"items"`
}
