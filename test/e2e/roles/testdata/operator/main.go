// This operator makes each kind of call that vet knows, and prints a line when it has.
// Where it can, each call has a resource to itself, so that no other call's grant covers it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/source"

	v1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/clientset/versioned"
	"example.com/demo/pkg/client/ctrlclient"
	"example.com/demo/pkg/client/informers/externalversions"
)

// vet --fix adds all other markers.
// +kubebuilder:rbac:groups=demo.example.com,resources=widgets,verbs=list

var namespace = os.Getenv("NAMESPACE")

func check(errs ...error) {
	for _, err := range errs {
		if client.IgnoreNotFound(err) != nil {
			log.Fatal(err)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func main() {
	flag.Parse()
	check(v1.AddToScheme(scheme.Scheme))
	manager, err := ctrl.NewManager(ctrl.GetConfigOrDie(), ctrl.Options{
		Metrics: metrics.Options{BindAddress: "0"},
		Cache:   cache.Options{DefaultNamespaces: map[string]cache.Config{namespace: {}}},
		Client:  client.Options{Cache: &client.CacheOptions{DisableFor: []client.Object{&corev1.Secret{}}}},

		LeaderElection: true, LeaderElectionID: "operator", LeaderElectionNamespace: namespace, RetryPeriod: new(200 * time.Millisecond),
	})
	check(err)
	ctx := context.Background()
	check(manager.GetFieldIndexer().IndexField(ctx, &corev1.Pod{}, "none", func(client.Object) []string { return nil }))
	check(ctrl.NewControllerManagedBy(manager).
		For(&v1.Widget{}).
		Owns(&corev1.ConfigMap{}).
		Watches(&corev1.Service{}, handler.Funcs{}).
		WatchesRawSource(source.Kind[client.Object](manager.GetCache(), &corev1.PodTemplate{}, handler.Funcs{})).
		Complete(&reconciler{manager.GetClient(), manager}))
	check(manager.Start(ctx))
}

type reconciler struct {
	client.Client
	manager ctrl.Manager
}

var named = metav1.ObjectMeta{Namespace: namespace, Name: "a"}

func (r *reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	widget := &v1.Widget{}
	check(r.Get(ctx, request.NamespacedName, widget))
	r.read(ctx, request.NamespacedName)
	r.write(ctx, widget)
	r.own(ctx, widget)
	r.useClientGo(ctx)
	r.useGeneratedClients(ctx)
	fmt.Println("reconciled")
	for {
		r.manager.GetEventRecorderFor("operator").Event(widget, "Normal", "Seen", "again")
		r.manager.GetEventRecorder("operator").Eventf(widget, nil, "Normal", "Seen", "Look", "again")
		time.Sleep(50 * time.Millisecond)
	}
}

func (r *reconciler) read(ctx context.Context, key client.ObjectKey) {
	job := &unstructured.Unstructured{}
	job.SetGroupVersionKind(batchv1.SchemeGroupVersion.WithKind("Job"))
	check(
		r.Get(ctx, key, &corev1.ServiceAccount{}),
		r.List(ctx, &corev1.LimitRangeList{}),
		r.Get(ctx, key, job),
		r.Get(ctx, key, &corev1.Secret{}),
		r.manager.GetAPIReader().List(ctx, &corev1.NodeList{}),
	)
}

func remove[T any, P interface {
	*T
	client.Object
}](ctx context.Context, c client.Client) error {
	obj := P(new(T))
	obj.SetNamespace(namespace)
	obj.SetName("a")
	return c.Delete(ctx, obj)
}

func (r *reconciler) write(ctx context.Context, widget *v1.Widget) {
	widget.Status.Phase = "Ready"
	check(
		r.Status().Update(ctx, widget),
		r.Create(ctx, &policyv1.PodDisruptionBudget{ObjectMeta: named}),
		r.Update(ctx, &appsv1.ControllerRevision{ObjectMeta: named}),
		r.Patch(ctx, &appsv1.ReplicaSet{ObjectMeta: named}, client.RawPatch(types.MergePatchType, []byte("{}"))),
		remove[networkingv1.Ingress](ctx, r),
		r.DeleteAllOf(ctx, &corev1.ReplicationController{}, client.InNamespace(namespace)),
		r.Apply(ctx, applycorev1.ConfigMap("a", namespace), client.FieldOwner("operator")),
		r.SubResource("scale").Get(ctx, &appsv1.Deployment{ObjectMeta: named}, &autoscalingv1.Scale{}),
		r.Create(ctx, &rbacv1.Role{ObjectMeta: named, Rules: []rbacv1.PolicyRule{
			{APIGroups: []string{""}, Resources: []string{"endpoints"}, Verbs: []string{"get"}},
		}}),
	)
}

// own calls each helper until it has both created and changed its object.
func (r *reconciler) own(ctx context.Context, widget *v1.Widget) {
	for round := 0; ; round++ {
		quota, policy := &corev1.ResourceQuota{ObjectMeta: named}, &networkingv1.NetworkPolicy{ObjectMeta: named}
		labels := map[string]string{"round": fmt.Sprint(round)}
		updated, updateErr := controllerutil.CreateOrUpdate(ctx, r.Client, quota, func() error {
			quota.Labels = labels
			return ctrl.SetControllerReference(widget, quota, scheme.Scheme)
		})
		patched, patchErr := controllerutil.CreateOrPatch(ctx, r.Client, policy, func() error {
			policy.Labels = labels
			return nil
		})
		// The cache may be behind, so an error is only a reason to try again.
		if errors.Join(updateErr, patchErr) == nil && updated == controllerutil.OperationResultUpdated && patched == updated {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
}

func (r *reconciler) useClientGo(ctx context.Context) {
	clientset := kubernetes.NewForConfigOrDie(r.manager.GetConfig())
	cronJobs := schema.GroupVersionResource{Group: "batch", Version: "v1", Resource: "cronjobs"}
	check(
		errorOf(clientset.AppsV1().StatefulSets(namespace).Get(ctx, "a", metav1.GetOptions{})),
		errorOf(clientset.AppsV1().DaemonSets(namespace).UpdateStatus(ctx, &appsv1.DaemonSet{ObjectMeta: named}, metav1.UpdateOptions{})),
		errorOf(dynamic.NewForConfigOrDie(r.manager.GetConfig()).Resource(cronJobs).Namespace(namespace).List(ctx, metav1.ListOptions{})),
	)
	factory := informers.NewSharedInformerFactory(clientset, 0)
	factory.Core().V1().PersistentVolumeClaims().Informer()
	factory.Start(ctx.Done())
	factory.WaitForCacheSync(ctx.Done())
}

func (r *reconciler) useGeneratedClients(ctx context.Context) {
	clientset := versioned.NewForConfigOrDie(r.manager.GetConfig())
	gadget := &v1.Gadget{ObjectMeta: named, Status: v1.Status{Replicas: 1}}
	check(
		errorOf(clientset.DemoV1().Gadgets(namespace).CreateWithStatus(ctx, gadget, metav1.CreateOptions{})),
		errorOf(clientset.DemoV1().Gadgets(namespace).SetReplicas(ctx, "a", 2, metav1.PatchOptions{})),
		ctrlclient.MutateStatus(ctx, r.Client, gadget, func(current *v1.Gadget) error {
			current.Status.Replicas++
			return nil
		}),
	)
	factory := externalversions.NewSharedInformerFactory(clientset, 0)
	factory.Demo().V1().Gadgets().Lister()
	factory.Start(ctx.Done())
	factory.WaitForCacheSync(ctx.Done())
}
