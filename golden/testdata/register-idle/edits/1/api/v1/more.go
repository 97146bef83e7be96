package v1
import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
const GroupName = "demo.example.com"
type Base struct{ metav1.TypeMeta }
