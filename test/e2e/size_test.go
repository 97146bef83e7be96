package e2e

import (
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

// The rules crd-size and invalid-crd name these limits.
func TestTheLimitsOnTheSizeOfACRD(t *testing.T) {
	const margin = 16 << 10
	createWith := func(bytes int) error {
		crd := &apiextensionsv1.CustomResourceDefinition{}
		check(t, yaml.Unmarshal([]byte(strings.ReplaceAll(harmCRD, "GROUP", "size.example.com")), crd))
		crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Description = strings.Repeat("x", bytes)
		return errorOf(crds.Create(ctx, crd, create))
	}
	for bytes, want := range map[int]string{
		1536 << 10:     "etcdserver: request is too large",
		3<<20 - margin: "larger than max",
		3 << 20:        "Request entity too large",
	} {
		if err := createWith(bytes); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %d bytes: got %v, want %q", bytes, err, want)
		}
	}
	check(t, createWith(1536<<10-margin))
	check(t, crds.Delete(ctx, "things.size.example.com", metav1.DeleteOptions{}))
}
