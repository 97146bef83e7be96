package suite

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/installed"
)

// play runs one case against one form of the case's kind. Its methods return diagnostics as their errors.
type play struct {
	*Case
	kind *installed.Kind
	// title names the case, and its target if the kind has several forms.
	title string

	// refusal is the server's answer, if it is the refusal that the case expects. version is the version of the last
	// request.
	refusal *admit.Answer
	version string
}

func (p *play) failf(key, format string, args ...any) diag.Diagnostic {
	return diag.New(failedCase, p.pos(key), "%s: %s", p.title, fmt.Sprintf(format, args...))
}

func (p *play) run() error {
	initial, err := p.object("initial", p.Initial)
	if err != nil {
		return err
	}
	if initial.GetName() == "" && initial.GetGenerateName() == "" {
		initial.SetGenerateName("test-")
	}
	if p.isUpdate {
		return p.update(initial)
	}
	answer, err := p.send("initial", p.kind.CRD, admit.Request{Sent: initial})
	if err != nil {
		return err
	}
	if isOver, err := p.expectError("initial", "expectedError", p.ExpectedError.text, answer); isOver {
		return err
	}
	return p.compare(answer.Stored)
}

// update writes the main resource and then, if the object has a status, the subresource.
func (p *play) update(initial *unstructured.Unstructured) error {
	stored, err := p.store(initial)
	if err != nil {
		return err
	}
	updated, err := p.object("updated", p.Updated)
	if err != nil {
		return err
	}
	updated.SetName(stored.GetName())
	updated.SetNamespace(stored.GetNamespace())
	answer, err := p.send("updated", p.kind.CRD, admit.Request{Sent: updated, Stored: stored, IsEdit: true})
	if err != nil {
		return err
	}
	subject := "updated"
	if writesStatus(p.kind.CRD, updated) {
		subject = "updated (without its status, for which there is expectedStatusError)"
	}
	if isOver, err := p.expectError(subject, "expectedError", p.ExpectedError.text, answer); isOver {
		return err
	}

	if !writesStatus(p.kind.CRD, updated) {
		if p.ExpectedStatusError.text != "" {
			return p.failf("expectedStatusError", "no status is written; that takes a status in updated, and the subresource")
		}
		return p.compare(answer.Stored)
	}
	status, err := p.send("updated", p.kind.CRD, admit.Request{Sent: updated, Stored: answer.Stored, Subresource: "status"})
	if err != nil {
		return err
	}
	if _, err := p.expectError("the status of updated", "expectedStatusError", p.ExpectedStatusError.text, status); err != nil {
		return err
	}
	// After a refused status, the first write is what is stored.
	return p.compare(cmp.Or(status.Stored, answer.Stored))
}

// store creates the initial object with its status, under the patched CRD.
func (p *play) store(initial *unstructured.Unstructured) (*admit.Stored, error) {
	crd, err := p.patchedCRD()
	if err != nil {
		return nil, p.failf("initialCRDPatches", "the patches do not apply to the CRD: %v; correct their paths", err)
	}
	answer, err := p.send("initial", crd, admit.Request{Sent: initial})
	if err == nil && answer.Refusal == nil && writesStatus(crd, initial) {
		answer, err = p.send("initial", crd, admit.Request{Sent: initial, Stored: answer.Stored, Subresource: "status"})
	}
	if err != nil {
		return nil, err
	}
	if answer.Refusal != nil {
		return nil, p.failf("initial", "initial is refused, so nothing can be updated: %v", answer.Refusal)
	}
	return answer.Stored, nil
}

func writesStatus(crd *admit.CRD, obj *unstructured.Unstructured) bool {
	endpoint, err := crd.Endpoint(obj.GroupVersionKind().Version)
	return err == nil && endpoint.HasStatus() && obj.Object["status"] != nil
}

func (p *play) patchedCRD() (*admit.CRD, error) {
	if p.InitialCRDPatches == nil {
		return p.kind.CRD, nil
	}
	patch, patchErr := jsonpatch.DecodePatch(p.InitialCRDPatches)
	encoded, encodeErr := json.Marshal(p.kind.CustomResourceDefinition)
	if err := errors.Join(patchErr, encodeErr); err != nil {
		return nil, err
	}
	encoded, err := patch.Apply(encoded)
	if err != nil {
		return nil, err
	}
	patched := &apiextensionsv1.CustomResourceDefinition{}
	if err := utiljson.Unmarshal(encoded, patched); err != nil {
		return nil, err
	}
	crd := admit.Install(patched, p.kind.Release, p.kind.Converts)
	crd.Hub = p.kind.Hub
	return crd, nil
}

// object decodes one of the case's keys, which must hold an object of the suite's kind.
func (p *play) object(key string, data json.RawMessage) (*unstructured.Unstructured, error) {
	var text string
	if json.Unmarshal(data, &text) == nil {
		var err error
		if data, err = p.suite.source.EmbeddedJSON(text, p.stepsTo(key)...); err != nil {
			return nil, err
		}
	}
	obj := &unstructured.Unstructured{}
	isObject := utiljson.Unmarshal(data, &obj.Object) == nil
	stated, group, kind := obj.GroupVersionKind(), p.kind.Spec.Group, p.kind.Spec.Names.Kind
	if !isObject || stated.Group != group || stated.Kind != kind || !slices.Contains(p.kind.Served(), stated.Version) {
		return nil, p.failf(key, "%s is no object of the suite's CRD; write one with kind %s and apiVersion %s/%s",
			key, kind, group, strings.Join(p.kind.Served(), " or "))
	}
	return obj, nil
}

func (p *play) send(key string, crd *admit.CRD, request admit.Request) (answer *admit.Answer, err error) {
	p.version = request.Sent.GroupVersionKind().Version
	endpoint, err := crd.Endpoint(p.version)
	if err == nil {
		answer, err = endpoint.Send(request)
	}
	if err != nil {
		return nil, p.failf(key, "cannot tell what the server does: %v", err)
	}
	return answer, nil
}

// expectError compares an answer with the wanted error, which is "" if the request should succeed. isOver is false
// only if the request should succeed and has.
func (p *play) expectError(subject, key, wanted string, answer *admit.Answer) (isOver bool, err error) {
	switch {
	case answer.Refusal == nil && wanted == "":
		return false, nil
	case answer.Refusal == nil:
		return true, p.failf(key, "%s is accepted, and should be refused with: %s", subject, wanted)
	case wanted == "":
		return true, p.failf(key, "%s is refused: %v", subject, answer.Refusal)
	case !says(answer.Refusal, wanted):
		failure := p.failf(key, "%s is refused with another message than %s has", subject, key)
		failure.Detail = fmt.Sprintf("-%s\n+%v\n", strings.TrimSpace(wanted), answer.Refusal)
		return true, failure
	}
	p.refusal = answer
	return true, nil
}

// compare checks the stored object against the key expected, in the version that expected states. A case without the
// key only expects success.
func (p *play) compare(stored *admit.Stored) error {
	if p.Expected == nil {
		return nil
	}
	expected, err := p.object("expected", p.Expected)
	if err != nil {
		return err
	}
	endpoint, err := p.kind.Endpoint(expected.GroupVersionKind().Version)
	var read *unstructured.Unstructured
	if err == nil {
		read, err = endpoint.Read(stored)
	}
	if err != nil {
		return p.failf("expected", "cannot tell what the server does: %v", err)
	}
	want, got := statedPart(expected), statedPart(read)
	if reflect.DeepEqual(want, got) {
		return nil
	}
	failure := p.failf("expected", "the stored object is not the expected one")
	// Both have come from JSON.
	wantText, _ := yaml.Marshal(want)
	gotText, _ := yaml.Marshal(got)
	failure.Detail = udiff.Unified("expected", "stored", string(wantText), string(gotText))
	return failure
}

// statedPart leaves out the metadata that the server, a conversion or this runner sets.
func statedPart(obj *unstructured.Unstructured) map[string]any {
	obj = admit.WithoutIdentity(obj)
	admit.WithoutSavedValues(obj)
	content := obj.Object
	metadata, _ := content["metadata"].(map[string]any)
	for _, key := range []string{"name", "generateName", "namespace", "generation"} {
		delete(metadata, key)
	}
	if len(metadata) == 0 {
		delete(content, "metadata")
	}
	return content
}
