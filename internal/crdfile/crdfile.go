// Package crdfile reads CRDs from manifests.
package crdfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
)

// BadManifest is the rule of its errors.
var BadManifest = diag.Rule{
	ID:       "bad-manifest",
	Severity: diag.Error,
	Class:    diag.Class{Command: "diff", Waiver: diag.Never},
	Help:     "A CRD cannot be read, or is there twice with different content.",
}

// CRD is one document of a file.
type CRD struct {
	*apiextensionsv1.CustomResourceDefinition
	Pos token.Position
}

// Set holds CRDs by name.
type Set map[string]CRD

// IsManifest reports whether a file in a folder is read.
func IsManifest(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(name))
}

// Walk calls visit for a file, or for the manifests in a folder and those below it.
func Walk(root string, visit func(path string, content []byte) error) error {
	readFile := func(path string) error {
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return visit(path, content)
	}
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return readFile(root)
	}
	return filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !IsManifest(path) {
			return err
		}
		return readFile(path)
	})
}

// Sorted returns the CRDs by name.
func (s Set) Sorted() []CRD {
	return slices.SortedFunc(maps.Values(s), func(a, b CRD) int { return strings.Compare(a.Name, b.Name) })
}

// Add reads the CRDs in a file's content. Its error is a diagnostic.
func (s Set) Add(path string, content []byte) error {
	if load.IsUTF16(content) {
		return diag.New(BadManifest, token.Position{Filename: path, Line: 1}, "the file is UTF-16; save it as UTF-8")
	}
	for _, d := range documentsOf(path, strings.TrimPrefix(string(content), "\ufeff")) {
		if err := s.addDocument(d); err != nil {
			return err
		}
	}
	return nil
}

const crdKind = "CustomResourceDefinition"

func (s Set) addDocument(d document) error {
	mentionsCRDs := strings.Contains(d.text, crdKind)
	values, err := d.values()
	switch {
	case err != nil && !mentionsCRDs:
		return nil // other documents need not even be YAML, as in a chart's templates
	case err != nil && strings.Contains(d.text, templateAction):
		return d.unrendered(err)
	case err != nil:
		return unreadable(d.pos, err)
	case len(values) == 1 && mentionsCRDs:
		if err := d.checkNotJoined(); err != nil {
			return err
		}
	}
	for _, v := range values {
		err := s.addObject(v.pos, v.data, "")
		if errors.Is(err, errTemplatedName) && strings.Contains(d.text, templateAction) {
			return d.unrendered(err)
		} else if err != nil {
			return unreadable(v.pos, err)
		}
	}
	return nil
}

var errTemplatedName = errors.New("a name has " + templateAction)

func (s Set) addObject(pos token.Position, data []byte, impliedKind string) error {
	var head struct {
		APIVersion, Kind string
		Items            []json.RawMessage
	}
	// An array is read as a List is.
	if json.Unmarshal(data, &head.Items) == nil {
		head.Kind = "List"
	} else if json.Unmarshal(data, &head) != nil {
		return nil //nolint:nilerr // what is not a Kubernetes object is skipped
	}
	if itemKind, isList := strings.CutSuffix(head.Kind, "List"); isList {
		for _, item := range head.Items {
			if err := s.addObject(pos, item, itemKind); err != nil {
				return err
			}
		}
	}
	if cmp.Or(head.Kind, impliedKind) != crdKind {
		return nil
	}
	crd := &apiextensionsv1.CustomResourceDefinition{}
	if err := utiljson.Unmarshal(data, crd); err != nil {
		return fmt.Errorf("%w; correct that value", err)
	}
	switch {
	case crd.Spec.Names.Kind == "" && len(crd.Spec.Versions) == 0:
		return nil // a kustomize patch
	case strings.Contains(crd.Name+crd.Spec.Group, templateAction):
		return errTemplatedName
	case head.APIVersion != "" && head.APIVersion != apiextensionsv1.SchemeGroupVersion.String():
		return fmt.Errorf("%s is %s; convert it to %s", crd.Name, head.APIVersion, apiextensionsv1.SchemeGroupVersion)
	}
	return s.put(CRD{crd, pos})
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
	return diag.New(BadManifest, pos, "cannot read this document: %v", cause)
}
