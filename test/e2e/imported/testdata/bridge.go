package main

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"

	gatewayv1 "example.com/demo/apis/gateway/v1"
	gatewayv1beta1 "example.com/demo/apis/gateway/v1beta1"
	"example.com/demo/pkg/client/clientset/versioned"
)

// writeBridges creates bridges without replicas through v1beta1, and updates them through v1, which requires that field.
func writeBridges(ctx context.Context, config *rest.Config) {
	client := versioned.NewForConfigOrDie(config)
	older, bridges := client.GatewayV1beta1().Bridges("default"), client.GatewayV1().Bridges("default")
	create := func(name string) *gatewayv1.Bridge {
		must(older.Create(ctx, &gatewayv1beta1.Bridge{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{}))
		return must(bridges.Get(ctx, name, metav1.GetOptions{}))
	}

	bridge := create("labelled")
	bridge.Labels = map[string]string{"seen": "true"}
	must(bridges.Update(ctx, bridge, metav1.UpdateOptions{}))

	bridge = create("stopped")
	bridge.Spec.Replicas = new(int32(0))
	must(bridges.Update(ctx, bridge, metav1.UpdateOptions{}))
}
