// Package crdfile reads CRDs from manifests.
package crdfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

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

var documentSeparator = regexp.MustCompile(`(?m)^---[ \t]*(#.*)?\r?$\n?`)

// Add reads the CRDs in a file's content. Its error is a diagnostic.
func (s Set) Add(path string, content []byte) error {
	pos := token.Position{Filename: path, Line: 1}
	if load.IsUTF16(content) {
		return diag.New(BadManifest, pos, "the file is UTF-16; save it as UTF-8")
	}
	for _, document := range documentSeparator.Split(strings.TrimPrefix(string(content), "\ufeff"), -1) {
		// Other documents need not even be YAML, as in a chart's templates.
		if strings.Contains(document, "CustomResourceDefinition") {
			data, err := yaml.YAMLToJSON([]byte(document))
			if err == nil {
				err = s.addObject(pos, data, "")
			}
			if err != nil {
				return unreadable(pos, err)
			}
		}
		pos.Line += strings.Count(document, "\n") + 1
	}
	return nil
}

func (s Set) addObject(pos token.Position, data []byte, impliedKind string) error {
	var head struct {
		APIVersion, Kind string
		Items            []json.RawMessage
	}
	if json.Unmarshal(data, &head) != nil {
		return nil //nolint:nilerr // what is not a Kubernetes object is skipped
	}
	if itemKind, isList := strings.CutSuffix(head.Kind, "List"); isList {
		for _, item := range head.Items {
			if err := s.addObject(pos, item, itemKind); err != nil {
				return err
			}
		}
	}
	if cmp.Or(head.Kind, impliedKind) != "CustomResourceDefinition" {
		return nil
	}
	crd := &apiextensionsv1.CustomResourceDefinition{}
	if err := utiljson.Unmarshal(data, crd); err != nil {
		return fmt.Errorf("%w; correct that value", err)
	}
	switch {
	case crd.Spec.Names.Kind == "" && len(crd.Spec.Versions) == 0:
		return nil // a kustomize patch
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
