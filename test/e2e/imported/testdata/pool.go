package main

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	gatewayv1 "example.com/demo/apis/gateway/v1"
	"example.com/demo/pkg/client/clientset/versioned"
)

// writePools creates pools without spec and status. Each then gets zeros, through the method that it is named after.
func writePools(ctx context.Context, config *rest.Config) {
	pools := versioned.NewForConfigOrDie(config).GatewayV1().Pools("default")
	scheme := runtime.NewScheme()
	must(0, gatewayv1.AddToScheme(scheme))
	// With a mapper of its own, the client need not wait for discovery.
	mapper := meta.NewDefaultRESTMapper(nil)
	mapper.Add(gatewayv1.SchemeGroupVersion.WithKind("Pool"), meta.RESTScopeNamespace)
	generic := must(client.New(config, client.Options{Scheme: scheme, Mapper: mapper}))
	create := func(name string) *gatewayv1.Pool {
		return must(pools.Create(ctx, &gatewayv1.Pool{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{}))
	}
	notReady := func(pool *gatewayv1.Pool) *gatewayv1.Pool {
		pool.Status.Ready = new(false)
		return pool
	}

	pool := must(pools.Update(ctx, create("unchanged"), metav1.UpdateOptions{}))
	must(pools.UpdateStatus(ctx, pool, metav1.UpdateOptions{}))

	must(pools.CreateWithStatus(ctx, &gatewayv1.Pool{ObjectMeta: metav1.ObjectMeta{Name: "no-status"}}, metav1.CreateOptions{}))

	pool = create("update")
	pool.Spec = &gatewayv1.PoolSpec{Size: 0}
	must(pools.Update(ctx, pool, metav1.UpdateOptions{}))

	must(pools.SetReplicas(ctx, create("set-replicas").Name, 0, metav1.PatchOptions{}))

	must(pools.UpdateStatus(ctx, notReady(create("update-status")), metav1.UpdateOptions{}))

	must(pools.MutateStatus(ctx, create("mutate-status").Name, func(pool *gatewayv1.Pool) error {
		notReady(pool)
		return nil
	}, metav1.UpdateOptions{}))

	must(0, generic.Status().Update(ctx, notReady(create("generic-update"))))

	pool = create("generic-patch")
	must(0, generic.Status().Patch(ctx, notReady(pool.DeepCopy()), client.MergeFrom(pool)))
}
