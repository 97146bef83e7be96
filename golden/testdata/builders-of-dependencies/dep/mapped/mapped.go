package mapped

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

type Target struct {
	Object metav1.GroupKind `json:"object,omitzero"`
}
