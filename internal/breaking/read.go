package breaking

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/token"
	"io/fs"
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

var badManifest = diag.Rule{
	ID:       "bad-manifest",
	Severity: diag.Error,
	Class:    diag.Class{Command: "diff", Waiver: diag.Never},
	Help:     "A CRD cannot be read, or is there twice with different content.",
}

// CRD is one side of a comparison.
type CRD struct {
	*apiextensionsv1.CustomResourceDefinition
	// Locate returns the source of a path in a version; either may be empty.
	Locate func(version, path string) token.Position
}

// Set holds CRDs by name.
type Set map[string]CRD

// isManifest reports whether a file in a folder is read.
func isManifest(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, filepath.Ext(name))
}

// Read returns the CRDs in a file, or in a folder and those below it.
func Read(root string) (Set, error) {
	set := Set{}
	readFile := func(path string) error {
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return set.Add(path, content)
	}
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return set, readFile(root)
	}
	return set, filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !isManifest(path) {
			return err
		}
		return readFile(path)
	})
}

var documentSeparator = regexp.MustCompile(`(?m)^---[ \t]*(#.*)?\r?$\n?`)

// Add reads the CRDs in a file's content. Its error is a diagnostic.
func (s Set) Add(path string, content []byte) error {
	pos := token.Position{Filename: path, Line: 1}
	if load.IsUTF16(content) {
		return diag.New(badManifest, pos, "the file is UTF-16; save it as UTF-8")
	}
	for _, document := range documentSeparator.Split(strings.TrimPrefix(string(content), "\ufeff"), -1) {
		// Other documents need not even be YAML, as in a chart's templates.
		if strings.Contains(document, "CustomResourceDefinition") {
			data, err := yaml.YAMLToJSON([]byte(document))
			if err == nil {
				err = s.addObject(pos, data, "")
			}
			if err != nil {
				return diag.New(badManifest, pos, "cannot read this document: %v", err)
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
	earlier, isRepeated := s[crd.Name]
	switch {
	case crd.Spec.Names.Kind == "" && len(crd.Spec.Versions) == 0:
		return nil // a kustomize patch
	case head.APIVersion != "" && head.APIVersion != apiextensionsv1.SchemeGroupVersion.String():
		return fmt.Errorf("%s is %s; convert it to %s", crd.Name, head.APIVersion, apiextensionsv1.SchemeGroupVersion)
	case isRepeated && !reflect.DeepEqual(earlier.Spec, crd.Spec):
		return fmt.Errorf("%s is also at %s, with other content; name a folder that has only one",
			crd.Name, diag.Nearby(pos, earlier.Locate("", "")))
	}
	s[crd.Name] = CRD{crd, func(string, string) token.Position { return pos }}
	return nil
}
