package schema

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestTheSizeOfACRDIsThatOfItsJSON(t *testing.T) {
	paths, err := filepath.Glob("../../../test/e2e/config/crd/bases/*_*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no CRDs: %v", err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		testmodule.Check(t, err)
		var crd apiextensionsv1.CustomResourceDefinition
		testmodule.Check(t, yaml.Unmarshal(text, &crd))
		encoded, err := json.Marshal(&crd)
		testmodule.Check(t, err)
		built := CRD{Object: &crd}
		for _, version := range crd.Spec.Versions {
			built.Versions = append(built.Versions, &Version{size: new(sizer).ofSchema(*version.Schema.OpenAPIV3Schema)})
		}
		if got := built.Size(); got != len(encoded) {
			t.Errorf("%s: got %d bytes, want %d", path, got, len(encoded))
		}
	}
}
