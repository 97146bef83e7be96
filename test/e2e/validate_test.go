package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"

	"github.com/crdsmith/crdsmith/internal/check/validate"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

var (
	objectCount = flag.Int("objects", 1200, "how many objects validate and the server both judge")
	moreCRDs    = flag.String("crds", "", "a folder with more CRDs for them")
)

// judgement is what can be compared of two answers.
type judgement struct {
	Causes, Unknown []string
	Stored          map[string]any
}

// comparison is that of validate and the server for one CRD.
type comparison struct {
	*testing.T
	*inventor
	crd   *apiextensionsv1.CustomResourceDefinition
	kinds *installed.Set
	tally map[string]int
}

// judged is a CRD for the server, and the way in which validate gets to know it.
type judged struct {
	crd  *apiextensionsv1.CustomResourceDefinition
	kind func(probe.Release) *installed.Kind
}

// moveToOwnGroup is needed because other tests use the fixtures' CRDs as they are.
func moveToOwnGroup(t *testing.T, crd *apiextensionsv1.CustomResourceDefinition) {
	crd.Spec.Group = newNamespace(t) + ".example.net"
	crd.Name, crd.Annotations = crd.Spec.Names.Plural+"."+crd.Spec.Group, nil
	// No webhook knows the new group, and validate calls none.
	crd.Spec.Conversion = nil
}

// subjectsInFiles are judged as with --crds.
func subjectsInFiles(t *testing.T) []judged {
	read := crdfile.Set{}
	for _, path := range []string{"config/crd/bases", "testdata/keywords.yaml", *moreCRDs} {
		if path != "" {
			check(t, manifest.Walk(path, read.Add))
		}
	}
	var subjects []judged
	for _, file := range read.Sorted() {
		moveToOwnGroup(t, file.CustomResourceDefinition)
		kind := func(release probe.Release) *installed.Kind { return installed.FromFile(file, nil, release) }
		subjects = append(subjects, judged{file.CustomResourceDefinition, kind})
	}
	return subjects
}

// subjectsInGo are judged by their Go types. validate then has the CRD as it was built in memory,
// and the server has it as JSON, which need not mean the same.
func subjectsInGo(t *testing.T) []judged {
	var subjects []judged
	for _, config := range []string{"crdsmith.yaml", decodedConfig, filepath.Join("testdata", "variants", "crdsmith.yaml")} {
		request := must(must(project.Open(project.Invocation{ConfigFile: config}))(t).Request())(t)
		kinds, refusals, err := project.Kinds(ctx, request, nil)
		check(t, err)
		equal(t, "refusals", len(refusals), 0)
		for _, k := range kinds.Where(func(k *installed.Kind) bool { return !k.Converts }) {
			moveToOwnGroup(t, k.Types.Object)
			sent := &apiextensionsv1.CustomResourceDefinition{}
			check(t, json.Unmarshal([]byte(toJSON(t, k.Types.Object)), sent))
			kind := func(release probe.Release) *installed.Kind { return installed.FromTypes(k.Types, release) }
			subjects = append(subjects, judged{sent, kind})
		}
	}
	return subjects
}

func TestValidateAgreesWithTheServer(t *testing.T) {
	subjects := slices.Concat(subjectsInFiles(t), subjectsInGo(t))
	release := probe.Linked
	if server.Kubeconfig != nil {
		release = 34
	}
	tally, each := map[string]int{}, (*objectCount+2*len(subjects)-1)/(2*len(subjects))
	for i, subject := range subjects {
		random := &inventor{Rand: rand.New(rand.NewPCG(*firstSeed, uint64(i))), matching: map[string][]string{}}
		c := &comparison{t, random, subject.crd, &installed.Set{}, tally}
		c.kinds.Add("", subject.kind(release))

		stored := c.storeUnchecked(each)
		for n := range each {
			c.compare(c.invent(fmt.Sprint("new-", n)), nil)
		}
		for _, name := range stored {
			c.compareUpdate(name)
		}
		check(t, crds.Delete(ctx, subject.crd.Name, metav1.DeleteOptions{}))
	}
	t.Log(tally)
	for _, outcome := range []string{"create ok", "create 422 Invalid", "update ok", "update 422 Invalid"} {
		if tally[outcome] < *objectCount/20 {
			t.Errorf("too few requests end in %s: %v", outcome, tally)
		}
	}
}

func (c *comparison) anyVersion() apiextensionsv1.CustomResourceDefinitionVersion {
	isUnserved := func(v apiextensionsv1.CustomResourceDefinitionVersion) bool { return !v.Served }
	return oneOf(c.inventor, slices.DeleteFunc(slices.Clone(c.crd.Spec.Versions), isUnserved)...)
}

func (c *comparison) invent(name string) *unstructured.Unstructured {
	version := c.anyVersion()
	c.faultRate = oneOf(c.inventor, 0, 0, 0.02, 0.1)
	obj := &unstructured.Unstructured{Object: c.object(version.Schema.OpenAPIV3Schema, 0)}
	obj.Object["metadata"] = c.metadata(name)
	obj.SetAPIVersion(c.crd.Spec.Group + "/" + version.Name)
	obj.SetKind(c.crd.Spec.Names.Kind)
	return obj
}

func (c *comparison) at(request *rest.Request, version string) *rest.Request {
	namespaced := c.crd.Spec.Scope == apiextensionsv1.NamespaceScoped
	return request.AbsPath("/apis", c.crd.Spec.Group, version).NamespaceIfScoped("default", namespaced).Resource(c.crd.Spec.Names.Plural)
}

// storeUnchecked stores objects before the CRD gets its schema, so that some are invalid and ratcheting matters.
func (c *comparison) storeUnchecked(count int) (names []string) {
	open := c.crd.DeepCopy()
	for i, version := range open.Spec.Versions {
		open.Spec.Versions[i] = apiextensionsv1.CustomResourceDefinitionVersion{
			Name: version.Name, Served: true, Storage: version.Storage,
			Schema: &apiextensionsv1.CustomResourceValidation{
				OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)},
			},
		}
	}
	check(c, install(open))
	for n := range count {
		obj := c.invent("")
		obj.Object["metadata"], obj.Object["unchecked"] = map[string]any{"name": fmt.Sprint("old-", n)}, true
		check(c, c.at(raw().Post(), obj.GroupVersionKind().Version).Body([]byte(toJSON(c, obj.Object))).Do(ctx).Error())
		names = append(names, obj.GetName())
	}
	check(c, things{c.T, c.crd.Spec.Group}.change(c.crd))
	version := c.anyVersion().Name
	check(c, poll(func() bool {
		body, err := c.at(raw().Get(), version).Name(names[0]).DoRaw(ctx)
		return err == nil && !strings.Contains(string(body), `"unchecked":true`)
	}))
	return names
}

func (c *comparison) get(version, name string) *unstructured.Unstructured {
	obj := &unstructured.Unstructured{}
	check(c, obj.UnmarshalJSON(must(c.at(raw().Get(), version).Name(name).DoRaw(ctx))(c)))
	return obj
}

func (c *comparison) compareUpdate(name string) {
	version := c.anyVersion()
	old := c.get(version.Name, name)
	old.SetManagedFields(nil)
	c.faultRate = oneOf(c.inventor, 0, 0, 0.1)
	content := c.edited(runtime.DeepCopyJSON(old.Object), version.Schema.OpenAPIV3Schema, 0).(map[string]any)
	c.compare(&unstructured.Unstructured{Object: content}, old)
}

func (c *comparison) compare(obj, old *unstructured.Unstructured) {
	got, want := c.byValidate(obj, old), c.byServer(obj, old)
	for _, j := range []*judgement{&got, &want} {
		if server.Kubeconfig != nil {
			j.Causes = fieldsOf(j.Causes)
		}
		// validate prints a cause once, however often the server gives it.
		j.Causes = slices.Compact(slices.Sorted(slices.Values(j.Causes)))
		slices.Sort(j.Unknown)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		c.Errorf("%s (-server +validate):\n%s\nsent: %s\nold: %s", c.crd.Name, diff, toJSON(c, obj), toJSON(c, old))
	}
}

// fieldsOf returns what causes have in common with an older release, which words some differently,
// does not number owners, runs CEL rules beside an incomplete one, and gives no second cause for a number of the wrong format.
func fieldsOf(causes []string) (fields []string) {
	isAboutOwners := strings.Contains(strings.Join(causes, " "), "metadata.ownerReferences")
	for _, cause := range causes {
		dependsOnRules := isAboutOwners && !strings.HasPrefix(cause, "metadata.")
		if !strings.Contains(cause, "Checked value must be of type") && !dependsOnRules {
			fields = append(fields, ownerIndex.ReplaceAllString(fieldInCause.FindString(cause), "$1"))
		}
	}
	return fields
}

var (
	ownerIndex   = regexp.MustCompile(`(ownerReferences)\[\d+\]`)
	fieldInCause = regexp.MustCompile(`^\S*: `)
	ownRemarks   = regexp.MustCompile(`(; put the value in quotes)?( \([^ ]+:\d+\))?$`)
	unknownField = regexp.MustCompile(`unknown field "[^"]*"`)
)

func (c *comparison) byServer(obj, old *unstructured.Unstructured) (j judgement) {
	version := obj.GroupVersionKind().Version
	request, verb := c.at(raw().Post(), version), "create"
	if old != nil {
		request, verb = c.at(raw().Put(), version).Name(old.GetName()), "update"
	}
	result := request.Body([]byte(toJSON(c, obj.Object))).Do(ctx)
	c.tally[verb+" "+codeOf(result.Error())]++
	for _, warning := range result.Warnings() {
		j.Unknown = append(j.Unknown, unknownField.FindAllString(warning.Text, -1)...)
	}
	switch err := result.Error(); {
	case err == nil:
		j.Stored = admit.WithoutIdentity(c.get(version, obj.GetName())).Object
	case apierrors.IsInvalid(err):
		for _, cause := range err.(*apierrors.StatusError).ErrStatus.Details.Causes { //nolint:errorlint // client-go does not wrap it
			j.Causes = append(j.Causes, strings.TrimPrefix(cause.Field+": "+cause.Message, "<nil>: "))
		}
	default:
		j.Causes = []string{err.Error()}
	}
	return j
}

func (c *comparison) byValidate(obj, old *unstructured.Unstructured) (j judgement) {
	inputOf := func(obj *unstructured.Unstructured) *validate.Input {
		input := &validate.Input{}
		check(c, input.ReadPipe(strings.NewReader(toJSON(c, obj.Object))))
		return input
	}
	run := validate.Run{Kinds: c.kinds, Input: inputOf(obj)}
	if old != nil {
		run.Old = inputOf(old)
	}
	result := must(run.Do(ctx))(c)
	for _, finding := range result.Findings {
		_, text, _ := strings.Cut(finding.Message, ": ")
		switch finding.Rule.ID {
		case "unknown-field":
			j.Unknown = append(j.Unknown, unknownField.FindString(text))
		case "invalid-object", "unjudged-object", "unusable-crd":
			j.Causes = append(j.Causes, ownRemarks.ReplaceAllString(text, ""))
		}
	}
	if len(result.Stored) > 0 {
		j.Stored = result.Stored[0].Object
	}
	return j
}
