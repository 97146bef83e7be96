// Package validate checks manifests as the API server would, and says where each cause is
// in the manifest and in the source of its schema.
//
// input.go reads the objects. Each is sent to its kind in package installed as a create, or as an
// update if --old has an object of that name. causes.go turns the server's errors into findings.
// crds.go checks the CRDs that stand among the objects.
package validate

import (
	"context"
	"fmt"
	"go/token"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// Run is one call of validate.
type Run struct {
	Kinds *installed.Set
	// Dir is the folder that the paths in messages start from.
	Dir   string
	Input *Input
	// Old holds what is stored already, or is nil.
	Old *Input

	names []installed.Name
}

// Result is what a run has found.
type Result struct {
	Findings []diag.Diagnostic
	// Stored holds each accepted object as the server would return it, in the order of the input.
	Stored                    []*unstructured.Unstructured
	Checked, Updates, Skipped int
}

// Summary gives the counts.
func (r *Result) Summary() string {
	text := fmt.Sprintf("%d checked", r.Checked)
	if r.Updates > 0 {
		text += fmt.Sprintf(" (%d as updates)", r.Updates)
	}
	return fmt.Sprintf("objects: %s, %d of other groups skipped", text, r.Skipped)
}

// Do returns an error only if the context ends.
func (r Run) Do(ctx context.Context) (*Result, error) {
	result := &Result{}
	r.names = r.Kinds.Names()
	groups := r.knownGroups()
	result.Findings, result.Skipped = r.Input.faults(slices.Concat(groups, []string{apiextensionsv1.GroupName}))
	old := map[identity]*unstructured.Unstructured{}
	if r.Old != nil {
		faults, _ := r.Old.faults(groups)
		result.Findings = append(result.Findings, faults...)
		old = r.storedObjects()
	}

	for _, v := range parallel.Map(r.Input.objects, func(object manifest.Object) verdict { return r.check(ctx, object, old) }) {
		result.add(v)
	}
	switch {
	case len(result.Findings) > 0 && result.Checked == 0:
	case result.Checked == 0:
		result.Findings = append(result.Findings, diag.New(nothingChecked, token.Position{},
			"no object is of %s; name manifests of these groups", strings.Join(groups, " or ")))
	case r.Old != nil && result.Updates == 0:
		result.Findings = append(result.Findings, diag.New(nothingChecked, token.Position{},
			"nothing in --old has the kind, namespace and name of an object, so all count as new; give them the same"))
	}
	result.Findings = diag.Sorted(slices.Concat(result.Findings, r.Kinds.Unusable(ctx)))
	return result, ctx.Err()
}

// verdict is the outcome for one object.
type verdict struct {
	findings            []diag.Diagnostic
	stored              *unstructured.Unstructured
	isChecked, isUpdate bool
}

func (r *Result) add(v verdict) {
	r.Findings = append(r.Findings, v.findings...)
	if v.stored != nil {
		r.Stored = append(r.Stored, v.stored)
	}
	if v.isUpdate {
		r.Updates++
	}
	if v.isChecked {
		r.Checked++
	} else {
		r.Skipped++
	}
}

type identity struct{ crd, namespace, name string }

func identityOf(k *installed.Kind, obj *unstructured.Unstructured) identity {
	return identity{k.Name, k.Namespace(obj), obj.GetName()}
}

func contentOf(object manifest.Object) (*unstructured.Unstructured, error) {
	obj := &unstructured.Unstructured{}
	if err := utiljson.Unmarshal(object.JSON, &obj.Object); err != nil {
		return nil, err
	}
	obj.SetAPIVersion(object.APIVersion)
	obj.SetKind(object.Kind)
	return obj, nil
}

func (r Run) storedObjects() map[identity]*unstructured.Unstructured {
	stored := map[identity]*unstructured.Unstructured{}
	for _, object := range r.Old.objects {
		for _, k := range r.formsOf(object) {
			if obj, err := contentOf(object); err == nil && obj.GetName() != "" {
				stored[identityOf(k, obj)] = obj
			}
		}
	}
	return stored
}

func (r Run) check(ctx context.Context, object manifest.Object, old map[identity]*unstructured.Unstructured) verdict {
	if isCRD(object) && ctx.Err() == nil {
		return checkCRD(ctx, object)
	}
	forms := r.formsOf(object)
	if len(forms) == 0 || ctx.Err() != nil {
		found := r.checkStranger(object)
		return verdict{findings: found, isChecked: diag.HasErrors(found)}
	}
	sent, err := contentOf(object)
	if err != nil {
		return verdict{isChecked: true, findings: []diag.Diagnostic{
			diag.New(invalidObject, object.Locate(), "the server cannot decode this %s: %v; correct that value", object.Kind, err),
		}}
	}
	v := verdict{isChecked: true}
	var all []*inspection
	for _, k := range forms {
		k.Use()
		i := &inspection{dir: r.Dir, kind: k, object: object, sent: sent, old: old[identityOf(k, sent)]}
		i.run()
		all = append(all, i)
	}
	v.stored, v.isUpdate, v.findings = all[0].stored, all[0].old != nil, merge(all)
	return v
}

// merge joins the findings about one object from all forms of its kind. A finding that only some forms give is
// prefixed with its target.
func merge(all []*inspection) []diag.Diagnostic {
	if len(all) == 1 {
		return all[0].findings
	}
	forms := map[diag.Diagnostic]int{}
	for _, i := range all {
		for _, finding := range diag.Sorted(i.findings) {
			forms[finding]++
		}
	}
	var merged []diag.Diagnostic
	for _, i := range all {
		for _, finding := range i.findings {
			if forms[finding] < len(all) {
				finding.Message = "target " + i.kind.Target + ": " + finding.Message
			}
			merged = append(merged, finding)
		}
	}
	return merged
}
