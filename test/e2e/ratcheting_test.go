package e2e

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/fake"
)

// outlaws are widgets that the server stored before their CRD had its rules.
// They are made in batches, since a change of the CRD is slow.
type outlaws struct{ byNamespace [][]client.Object }

// take returns all that one namespace holds.
func (o *outlaws) take(t *testing.T) []client.Object {
	if len(o.byNamespace) == 0 {
		withoutRules(t, func() {
			for range 30 {
				o.byNamespace = append(o.byNamespace, storeOutlaws(t))
			}
		})
	}
	taken := o.byNamespace[0]
	o.byNamespace = o.byNamespace[1:]
	return taken
}

func outOfBounds() *demov1.Widget {
	return &demov1.Widget{
		ObjectMeta: named("a"),
		Spec:       demov1.WidgetSpec{Replicas: new(int32(3)), Limit: new(int32(0)), Size: "huge"},
		Status:     demov1.WidgetStatus{Restarts: -1},
	}
}

func storeOutlaws(t *testing.T) []client.Object {
	widgets := admin.DemoV1().Widgets(newNamespace(t))
	repeated := newWidget("b")
	repeated.Spec.Backends = []corev1.ObjectReference{{Name: "n1"}, {Name: "n1"}}
	return []client.Object{
		must(widgets.CreateWithStatus(ctx, outOfBounds(), create))(t),
		must(widgets.Create(ctx, repeated, create))(t),
	}
}

// withoutRules runs do while the server takes any widget.
func withoutRules(t *testing.T, do func()) {
	const name = "widgets.demo.example.com"
	probes := admin.DemoV1().Widgets(newNamespace(t))
	serve := func(schema *apiextensionsv1.JSONSchemaProps, refuses bool) {
		change := `[{"op":"replace","path":"/spec/versions/0/schema/openAPIV3Schema","value":` + toJSON(t, schema) + `}]`
		must(crds.Patch(ctx, name, types.JSONPatchType, []byte(change), patch))(t)
		check(t, poll(func() bool {
			_, err := probes.Create(ctx, outOfBounds(), metav1.CreateOptions{DryRun: dryRun})
			return refuses && apierrors.IsInvalid(err) || !refuses && err == nil
		}))
	}
	strict := must(crds.Get(ctx, name, get))(t).Spec.Versions[0].Schema.OpenAPIV3Schema
	loose := strict.DeepCopy()
	for _, part := range []string{"spec", "status"} {
		fields := loose.Properties[part].Properties
		for field, schema := range fields {
			schema.Minimum, schema.Enum, schema.XValidations, schema.XListType, schema.XListMapKeys = nil, nil, nil, nil, nil
			fields[field] = schema
		}
		loose.Properties[part] = apiextensionsv1.JSONSchemaProps{Type: "object", Properties: fields}
	}
	serve(loose, false)
	defer serve(strict, true)
	do()
}

func TestAStoredFaultSurvivesUntilItIsTouched(t *testing.T) {
	var stored []client.Object
	withoutRules(t, func() { stored = storeOutlaws(t) })
	for name, c := range map[string]versioned.Interface{"server": admin, "strict fake": fake.NewStrictClientset(stored[0])} {
		t.Run(name, func(t *testing.T) {
			merge := func(change string) error {
				return errorOf(c.DemoV1().Widgets(stored[0].GetNamespace()).Patch(ctx, "a", types.MergePatchType, []byte(change), patch))
			}
			check(t, merge(`{"metadata":{"labels":{"a":"b"}}}`))
			refused(t, merge(`{"spec":{"size":"vast"}}`), "422 Invalid")
			check(t, merge(`{"spec":{"limit":3}}`))
			refused(t, merge(`{"spec":{"limit":0}}`), "422 Invalid")
		})
	}
}
