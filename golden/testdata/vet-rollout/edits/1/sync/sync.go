package sync

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/clientset/versioned"
)

// +kubebuilder:rbac:groups=demo.example.com,resources=widgets,verbs=get
// +kubebuilder:rbac:groups=demo.example.com,resources=widgets/status,verbs=update

func Report(ctx context.Context, clientset versioned.Interface, widget *v1.Widget) error {
	_, err := clientset.DemoV1().Widgets("default").UpdateStatus(ctx, widget, metav1.UpdateOptions{})
	return err
}
