# Each program has exactly the grants that it needs, in a form that is easy to misread.
# vet may say that a call is not resolved, but must not warn.
program() (
	name=$1 grants=$2
	shift 2
	operator "$name" "$@"
	grant "$name" $grants
)
both=':secrets:delete :configmaps:delete'
new='u := &unstructured.Unstructured{}; u.SetAPIVersion("v1")'
metav1='metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"'

# A constant is not the only value that a place can have.
imports=$metav1 program owner-kind ':pods:list,watch apps:replicasets:get' '_ = metav1.OwnerReference{APIVersion: "v1", Kind: "Node"}' \
	'pod := &corev1.Pod{}' 'c.Get(ctx, key, pod)' "$new" 'u.SetKind(pod.OwnerReferences[0].Kind)' 'c.Get(ctx, key, u)'
imports='"encoding/json"' declarations='type settings struct{ Kind string }' \
	program decoded-setting :secrets:delete 's := settings{Kind: "ConfigMap"}' 'json.Unmarshal(nil, &s)' "$new" 'u.SetKind(s.Kind)' 'c.Delete(ctx, u)'
imports='"flag"' declarations='var kind = "ConfigMap"' \
	program flag :secrets:delete 'flag.StringVar(&kind, "kind", "Secret", "")' "$new" 'u.SetKind(kind)' 'c.Delete(ctx, u)'
imports='"encoding/json"' program decoded-object "$both" "$new" 'u.SetKind("Secret")' 'json.Unmarshal(nil, u)' 'c.Delete(ctx, u)'
program edited-content "$both" "$new" 'u.SetKind("Secret")' 'c.Delete(ctx, u)' 'u.Object["kind"] = "ConfigMap"' 'c.Delete(ctx, u)'
declarations='func add(all *[]client.Object) { *all = append(*all, &corev1.ConfigMap{}) }' \
	program pointer-to-list "$both" 'all := []client.Object{&corev1.Secret{}}' 'add(&all)' 'for _, o := range all { c.Delete(ctx, o) }'
imports="\"k8s.io/client-go/dynamic\"; $metav1" program edited-resource "$both" 'resource := corev1.SchemeGroupVersion.WithResource("secrets")' \
	'if key.Name == "" { resource.Resource = "configmaps" }' 'dynamic.NewForConfigOrDie(config).Resource(resource).Delete(ctx, "a", metav1.DeleteOptions{})'

# Not every object takes every way.
program type-switch ':secrets:create,delete :configmaps:create' 'for _, o := range []client.Object{&corev1.Secret{}, &corev1.ConfigMap{}} {' \
	'c.Create(ctx, o)' 'switch o.(type) { case *corev1.Secret: c.Delete(ctx, o) }' '}'
declarations='func ensure(ctx context.Context, c client.Client, o client.Object, anew bool) { if anew { c.Delete(ctx, o) }; c.Create(ctx, o) }' \
	program switch-parameter ':secrets:create,delete :configmaps:create' 'ensure(ctx, c, &corev1.Secret{}, true)' 'ensure(ctx, c, &corev1.ConfigMap{}, false)'
declarations='type job struct{ client.Client; readOnly bool }
func (j job) run(ctx context.Context) { if j.readOnly { return }; j.clean(ctx) }
func (j job) clean(ctx context.Context) { j.Delete(ctx, &corev1.Secret{}) }' \
	program read-only :nothing:use 'job{c, true}.run(ctx)'
declarations='type step struct{ o client.Object }
func (s step) create(ctx context.Context, c client.Client) { c.Create(ctx, s.o) }
func (s step) remove(ctx context.Context, c client.Client) { c.Delete(ctx, s.o) }' \
	program wrapper ':secrets:create :configmaps:delete' 'step{&corev1.Secret{}}.create(ctx, c)' 'step{&corev1.ConfigMap{}}.remove(ctx, c)'

# Some calls need nothing of the role, and some need more than they show.
program other-cluster :nothing:use 'other := ctrl.GetConfigOrDie()' 'other.Host = key.Name' 'remote, _ := client.New(other, client.Options{})' 'remote.Delete(ctx, &corev1.Secret{})'
imports='authorizationv1 "k8s.io/api/authorization/v1"' program self-review :nothing:use 'c.Create(ctx, &authorizationv1.SelfSubjectAccessReview{})'
imports='"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"' \
	program not-blocking :nothing:use 'controllerutil.SetControllerReference(&corev1.Pod{}, &corev1.Secret{}, nil, controllerutil.WithBlockOwnerDeletion(false))'
options='Client: client.Options{Cache: &client.CacheOptions{EnableReadYourWritesConsistency: new(true)}}' \
	program read-your-writes :secrets:create,list,watch 'c.Create(ctx, &corev1.Secret{})'
imports='"k8s.io/client-go/kubernetes"' program by-hand ':pods/exec:create :nodes:get' 'rest := kubernetes.NewForConfigOrDie(config).CoreV1().RESTClient()' \
	'rest.Post().Resource("pods").SubResource("exec").URL()' 'if _, err := rest.Get().AbsPath("/api/v1/nodes/a").DoRaw(ctx); err != nil { return }'

# Only a CRD knows a plural.
for kind in NetworkAttachmentDefinition:network-attachment-definitions Prometheus:prometheis; do
	program "${kind#*:}" "example.org:${kind#*:}:delete" "$new" 'u = &unstructured.Unstructured{}' 'u.SetAPIVersion("example.org/v1")' "u.SetKind(\"${kind%:*}\")" 'c.Delete(ctx, u)'
done

# A dependency that works with the client is read.
module ../helpers example.com/helpers
put ../helpers/helpers.go 'package helpers' 'import ("context"; "sigs.k8s.io/controller-runtime/pkg/client")' \
	'func Touch(ctx context.Context, c client.Client, o client.Object) error { return c.Update(ctx, o) }'
go mod edit -require example.com/helpers@v0.0.0 -replace example.com/helpers=../helpers
imports='"example.com/helpers"' program helper :secrets:update 'helpers.Touch(ctx, c, &corev1.Secret{})'

role_for_each $(echo */ | tr -d /)
