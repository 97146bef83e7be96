package main

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"

	gatewayv1 "example.com/demo/apis/gateway/v1"
	apply "example.com/demo/pkg/client/applyconfiguration/gateway/v1"
	"example.com/demo/pkg/client/clientset/versioned"
)

// editRoute changes the route "a".
func editRoute(ctx context.Context, config *rest.Config) {
	routes := versioned.NewForConfigOrDie(config).GatewayV1().Routes("default")

	route := must(routes.Get(ctx, "a", metav1.GetOptions{}))
	fmt.Println("generation after an update without a change:", must(routes.Update(ctx, route, metav1.UpdateOptions{})).Generation)

	// Kubernetes' own types would respell the memory, and drop the empty value of the other toleration.
	fmt.Println("memory in Go:", route.Spec.Memory)
	route.Spec.Tolerations = append([]corev1.Toleration{{Key: "new"}}, route.Spec.Tolerations...)
	must(routes.Update(ctx, route, metav1.UpdateOptions{}))

	must(routes.MutateStatus(ctx, "a", func(route *gatewayv1.Route) error {
		route.Status.Replicas = new(int32(3))
		return nil
	}, metav1.UpdateOptions{}))
	must(routes.SetReplicas(ctx, "a", 5, metav1.PatchOptions{}))

	// What is extracted must be all that the manager owns, or the next apply would delete the rest.
	owned := apply.Route("a", "default").WithSpec(apply.RouteSpec().WithClusterIP("10.0.0.1"))
	owned.Spec.Extra = map[string]runtime.RawExtension{"applied": {Raw: []byte(`"too"`)}}
	route = must(routes.Apply(ctx, owned, metav1.ApplyOptions{FieldManager: "demo"}))
	must(routes.Apply(ctx, must(apply.ExtractRoute(route, "demo")), metav1.ApplyOptions{FieldManager: "demo"}))

	scale := must(routes.GetScale(ctx, "a", metav1.GetOptions{}))
	fmt.Printf("scale: %d of %d\n", scale.Status.Replicas, scale.Spec.Replicas)
	fmt.Println("listed:", len(must(routes.List(ctx, metav1.ListOptions{})).Items))
}
