package crd

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// fileName fills in a value of crd-name.
func fileName(pattern, group string, names apiextensionsv1.CustomResourceDefinitionNames) string {
	return strings.NewReplacer(
		"{group}", group, "{plural}", names.Plural, "{singular}", names.Singular, "{kind}", strings.ToLower(names.Kind),
	).Replace(pattern)
}

// anyFileName returns a pattern for filepath.Match that every name from a value of crd-name matches.
func anyFileName(pattern string) string {
	return fileName(pattern, "*", apiextensionsv1.CustomResourceDefinitionNames{Plural: "*", Singular: "*", Kind: "*"})
}

// policiesBeside returns the path of the admission policies of the CRD at a path.
func policiesBeside(path string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + ".policy.yaml"
}

func isJSON(path string) bool { return filepath.Ext(path) == ".json" }

// Check returns what is wrong with the value of one key.
func (o options) Check(key string) error {
	switch key {
	case "crd-name":
		fixed := fileName(o.Name, "", apiextensionsv1.CustomResourceDefinitionNames{})
		if strings.ContainsAny(fixed, `{}/\*?[`+"\x00") {
			return fmt.Errorf("%q is not the name of a file; use plain letters with {group}, {plural}, {singular} or {kind}", o.Name)
		}
		if o.File != "" && o.Name != gen.DefaultCRDName {
			return errors.New("crd-file puts all CRDs into one file; remove one of the two keys")
		}
		if !manifest.HasExtension(o.Name) {
			return errors.New("the name must end in .yaml, .yml or .json")
		}
	case "crd-include":
		if len(o.Include) > 0 && o.File == "" || slices.Contains(o.Include, o.File) {
			return errors.New("these files are added to crd-file; set that to another file beside this key")
		}
	}
	return nil
}
