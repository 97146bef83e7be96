package versions

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apiextensions-apiserver/pkg/controller/openapi/builder"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/conversion"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
	"k8s.io/kube-openapi/pkg/validation/spec"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/shipped/convert"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// simulated is the server's own code for defaulting, pruning, validation, field ownership and CEL,
// without its network and storage. That makes it quick enough for many requests.
type simulated struct {
	*testing.T
	kinds  map[string]*simulatedKind
	stored map[[2]string]*admit.Stored
}

type simulatedKind struct {
	*admit.CRD
	types managedfields.TypeConverter
}

func newSimulated(t *testing.T) backend {
	return &simulated{t, map[string]*simulatedKind{}, map[[2]string]*admit.Stored{}}
}

func (s *simulated) install(dir string) {
	opened, err := project.Open(project.Invocation{Dir: dir})
	testmodule.Check(s, err)
	request, err := opened.Request()
	testmodule.Check(s, err)
	kinds, refusals, err := project.Kinds(s.Context(), request, nil)
	if err != nil || len(refusals) > 0 {
		s.Fatal(refusals, err)
	}
	for _, k := range kinds.Kinds {
		k.Hub = admit.NewHub(versions.Of(k.Types))
		models := map[string]*spec.Schema{}
		for _, version := range k.Served() {
			convert.Provide[object](k.Hub.Table, version, spanFunctions())
			document, err := builder.BuildOpenAPIV3(k.CustomResourceDefinition, version, builder.Options{})
			testmodule.Check(s, err)
			maps.Copy(models, document.Components.Schemas)
		}
		types, err := managedfields.NewTypeConverter(models, false)
		testmodule.Check(s, err)
		s.kinds[k.Name] = &simulatedKind{k.CRD, types}
	}
}

// spanFunctions do what those in the module's source do.
func spanFunctions() convert.Functions {
	all := convert.Functions{}
	for _, version := range versionNames {
		all["Convert_"+version+"_Span_To_int64"] = convert.Func(func(in *string, out *int64, _ conversion.Scope) error {
			duration, err := time.ParseDuration(*in)
			*out = int64(duration / time.Second)
			return err
		})
		all["Convert_int64_To_"+version+"_Span"] = convert.Func(func(in *int64, out *string, _ conversion.Scope) error {
			*out = fmt.Sprint(*in, "s")
			return nil
		})
	}
	return all
}

func (s *simulated) get(a *api, version, name string) (object, error) {
	endpoint, err := s.kinds[a.crdName()].Endpoint(version)
	if err != nil {
		return nil, err
	}
	obj, err := endpoint.Read(s.stored[[2]string{a.kind, name}])
	if err != nil {
		return nil, err
	}
	return obj.Object, nil
}

func (s *simulated) send(a *api, name string, w write) error {
	kind, key := s.kinds[a.crdName()], [2]string{a.kind, name}
	request := admit.Request{Stored: s.stored[key]}
	if w.isStatus {
		request.Subresource = "status"
	}
	gvk := schema.GroupVersionKind{Group: group, Version: w.version, Kind: a.kind}
	live, sent := &unstructured.Unstructured{}, &unstructured.Unstructured{Object: runtime.DeepCopyJSON(w.body)}
	live.SetGroupVersionKind(gvk)
	var err error
	if request.Stored != nil {
		live.Object, err = s.get(a, w.version, name)
		testmodule.Check(s, err)
	}
	if w.verb == "patch" {
		patched, err := jsonpatch.MergePatch([]byte(toJSON(live.Object)), []byte(toJSON(w.body)))
		testmodule.Check(s, err)
		sent.Object = fromJSON(string(patched)).(object)
	}

	ignored := map[fieldpath.APIVersion]*fieldpath.Set{
		fieldpath.APIVersion(gvk.GroupVersion().String()): fieldpath.NewSet(fieldpath.MakePathOrDie(map[bool]string{true: "spec", false: "status"}[w.isStatus])),
	}
	owners, err := managedfields.NewDefaultCRDFieldManager(kind.types, kind, kind, kind, gvk, gvk.GroupVersion(),
		request.Subresource, fieldpath.NewExcludeFilterSetMap(ignored))
	testmodule.Check(s, err)
	var tracked runtime.Object
	if w.verb == "apply" {
		tracked, err = owners.Apply(live, sent, w.manager, true)
	} else {
		tracked, err = owners.Update(live, sent, w.manager)
	}
	if err != nil {
		return err
	}
	request.Sent, request.Manager = tracked.(*unstructured.Unstructured), w.manager
	// The server does not decode the result of an apply again, and so does not drop its nulls.
	if spec, hasSpec := request.Sent.Object["spec"]; hasSpec && strings.Contains(toJSON(spec), "null") {
		return errors.New("a null is invalid")
	}

	endpoint, err := kind.Endpoint(w.version)
	testmodule.Check(s, err)
	answer, err := endpoint.Send(request)
	testmodule.Check(s, err)
	if answer.Refusal == nil {
		s.stored[key] = answer.Stored
	}
	return answer.Refusal
}

// These methods are the scheme that a field manager needs.

func (*simulatedKind) Default(runtime.Object) {}

func (*simulatedKind) Convert(_, _, _ any) error { return errors.ErrUnsupported }

func (*simulatedKind) ConvertFieldLabel(_ schema.GroupVersionKind, label, value string) (string, string, error) {
	return label, value, nil
}

func (*simulatedKind) New(kind schema.GroupVersionKind) (runtime.Object, error) {
	obj := &unstructured.Unstructured{}
	obj.SetGroupVersionKind(kind)
	return obj, nil
}

func (k *simulatedKind) ConvertToVersion(in runtime.Object, target runtime.GroupVersioner) (runtime.Object, error) {
	wanted, _ := target.KindForGroupVersionKinds([]schema.GroupVersionKind{in.GetObjectKind().GroupVersionKind()})
	converted, err := k.Hub.Table.Convert(in.(*unstructured.Unstructured).Object, wanted.Version)
	return &unstructured.Unstructured{Object: runtime.DeepCopyJSON(converted)}, err
}
