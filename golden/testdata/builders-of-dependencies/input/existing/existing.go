// Package existing stands for builders that were generated without builders: all.
package existing

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

type TargetApplyConfiguration struct {
	Object *metav1.GroupKind `json:"object,omitempty"`
}

type SysctlApplyConfiguration struct {
	Name *string `json:"name,omitempty"`
}
