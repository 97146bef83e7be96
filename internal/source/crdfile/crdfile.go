// Package crdfile reads CRDs from manifests.
//
// diff, validate and the key existing-crds take CRDs from files, and not from Go. A Set collects them
// through package manifest, each with the place where it was found.
package crdfile

import (
	"errors"
	"fmt"
	"go/token"
	"maps"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// CRD is one document of a file.
type CRD struct {
	*apiextensionsv1.CustomResourceDefinition
	Pos token.Position
	// Source is left out of the cache's key. The other fields are part of the key.
	Source manifest.Value `json:"-"`
}

// Set holds CRDs by name.
type Set map[string]CRD

// Sorted returns the CRDs by name.
func (s Set) Sorted() []CRD {
	return slices.SortedFunc(maps.Values(s), func(a, b CRD) int { return strings.Compare(a.Name, b.Name) })
}

// Add reads the CRDs in a file's content. Its error is a diagnostic.
func (s Set) Add(path string, content []byte) error {
	for _, d := range manifest.Split(path, content) {
		if err := s.AddDocument(d); err != nil {
			return err
		}
	}
	return nil
}

const crdKind = "CustomResourceDefinition"

// AddDocument is Add for one document of a file.
func (s Set) AddDocument(d manifest.Document) error {
	values, err := d.Values()
	// Other documents need not even be YAML, as in a chart's templates.
	if err != nil && strings.Contains(d.Text, crdKind) {
		return err
	}
	for _, v := range values {
		for _, object := range v.Objects() {
			err := s.addObject(object)
			if errors.Is(err, errTemplatedName) && strings.Contains(d.Text, manifest.TemplateAction) {
				return d.Unrendered(err.Error())
			} else if err != nil {
				return unreadable(v.Pos, err)
			}
		}
	}
	return nil
}

var errTemplatedName = errors.New("a name has " + manifest.TemplateAction)

func (s Set) addObject(object manifest.Object) error {
	if object.Kind != crdKind {
		return nil
	}
	crd := &apiextensionsv1.CustomResourceDefinition{}
	if err := utiljson.Unmarshal(object.JSON, crd); err != nil {
		return fmt.Errorf("%w; correct that value", err)
	}
	switch {
	case crd.Spec.Names.Kind == "" && len(crd.Spec.Versions) == 0:
		return nil // a kustomize patch
	case strings.Contains(crd.Name+crd.Spec.Group, manifest.TemplateAction):
		return errTemplatedName
	case object.APIVersion != "" && object.APIVersion != apiextensionsv1.SchemeGroupVersion.String():
		return fmt.Errorf("%s is %s; convert it to %s", crd.Name, object.APIVersion, apiextensionsv1.SchemeGroupVersion)
	}
	return s.put(CRD{crd, object.Pos, object.Value})
}

func (s Set) put(crd CRD) error {
	if earlier, isRepeated := s[crd.Name]; isRepeated && !reflect.DeepEqual(earlier.Spec, crd.Spec) {
		return fmt.Errorf("%s is also at %s, with other content; name a folder that has only one",
			crd.Name, diag.Nearby(crd.Pos, earlier.Pos))
	}
	s[crd.Name] = crd
	return nil
}

// Merge adds the CRDs of another set. Its error is a diagnostic.
func (s Set) Merge(other Set) error {
	for _, crd := range other.Sorted() {
		if err := s.put(crd); err != nil {
			return unreadable(crd.Pos, err)
		}
	}
	return nil
}

func unreadable(pos token.Position, cause error) error {
	return diag.New(manifest.BadManifest, pos, "cannot read this document: %v", cause)
}
