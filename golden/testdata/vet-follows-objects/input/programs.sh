# Each program hides a Delete of ConfigMaps in another way. None is granted it, so vet must ask each of them for it.
program() (
	name=$1
	shift
	operator "$name" "$@"
	grant "$name" :nothing:use
)
remove='for _, o := range all { c.Delete(ctx, o) }'

declarations='func remove[T any, P interface { *T; client.Object }](ctx context.Context, c client.Client) { c.Delete(ctx, P(new(T))) }' \
	program generic 'remove[corev1.ConfigMap](ctx, c)'
declarations='func add(all map[string]client.Object) { all["a"] = &corev1.ConfigMap{} }' \
	program filled-map 'all := map[string]client.Object{}' 'add(all)' "$remove"
declarations='var makers = map[string]func() client.Object{}
func init() { register(makers) }
func register(into map[string]func() client.Object) { into["a"] = func() client.Object { return &corev1.ConfigMap{} } }' \
	program registry 'for _, newObject := range makers { c.Delete(ctx, newObject()) }'
program copied-list 'all := make([]client.Object, 1)' 'copy(all, []client.Object{&corev1.ConfigMap{}})' "$remove"
declarations='type remover interface { Delete(context.Context, client.Object, ...client.DeleteOption) error }' \
	program narrow-interface 'remover(c).Delete(ctx, &corev1.ConfigMap{})'
imports='"k8s.io/apimachinery/pkg/runtime/schema"' \
	declarations='func name(o client.Object) { o.GetObjectKind().SetGroupVersionKind(schema.GroupVersionKind{Version: "v1", Kind: "ConfigMap"}) }' \
	program named-elsewhere 'u := &unstructured.Unstructured{}' 'name(u)' 'c.Delete(ctx, u)'
imports='"k8s.io/client-go/dynamic"; metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"' \
	program dynamic 'dynamic.NewForConfigOrDie(config).Resource(corev1.SchemeGroupVersion.WithResource("configmaps")).Namespace("a").Delete(ctx, "a", metav1.DeleteOptions{})'
# This client is made from itself. vet cannot tell which cluster it is for, and so asks for nothing, but it must come to an end.
imports='"k8s.io/client-go/dynamic"; metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"' \
	declarations='type holder struct{ maps dynamic.ResourceInterface }' \
	program dynamic-from-itself 'h := &holder{dynamic.NewForConfigOrDie(config).Resource(corev1.SchemeGroupVersion.WithResource("configmaps"))}' \
	'h.maps = h.maps.(dynamic.NamespaceableResourceInterface).Namespace("a")' 'h.maps.Delete(ctx, "a", metav1.DeleteOptions{})'

role_for_each $(echo */ | tr -d /)
