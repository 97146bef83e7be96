package controller

import "example.com/demo/pkg/client/clientset/versioned"

type Reconciler struct{ Client versioned.Interface }

// +kubebuilder:rbac:groups=my-shop.example.com,resources=cacti,verbs=get;list;watch
// +kubebuilder:rbac:groups=my-shop.example.com,resources=cacti/status,verbs=update
// +kubebuilder:rbac:groups="",resources=secrets,verbs=get,namespace=system

// +kubebuilder:webhook:path=/validate,mutating=false,failurePolicy=fail,sideEffects=None,groups=my-shop.example.com,resources=cacti,verbs=create;update,versions=v1,name=vcactus.example.com,admissionReviewVersions=v1

func (Reconciler) Reconcile() {}
