package lint

import (
	"encoding/json"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// Limits on a CRD as JSON.
const (
	// annotationLimit holds the copy of the object that client-side apply stores.
	annotationLimit = 256 << 10
	etcdLimit       = 1536 << 10
	requestLimit    = 3 << 20
)

func size(c *schema.CRD, report *diag.List) {
	const shrink = "shrink it with --drop-imported-descriptions or --max-desc-len"
	pos, kind := c.Main().Type.Pos, c.Object.Spec.Names.Kind
	switch bytes := roughSize(c); {
	case bytes > requestLimit:
		report.Addf(diag.InvalidCRD, pos, "the CRD of %s is over the 3 MiB that the server takes in one request; nest less, or %s", kind, shrink)
	case bytes > etcdLimit:
		report.Addf(diag.CRDSize, pos, "the CRD of %s is over the 1.5 MiB that etcd stores unless its limit was raised; nest less, or %s", kind, shrink)
	case bytes > annotationLimit:
		report.Addf(diag.CRDSize, pos, "the CRD of %s is over the 256 KiB that client-side kubectl apply can record; apply it with --server-side, or %s", kind, shrink)
	}
}

// roughSize never exceeds the true size. Encoding is slow, so a lower bound
// stands in for a CRD that is over one limit and far from the next.
func roughSize(c *schema.CRD) int {
	least := 0
	for _, v := range c.Versions {
		least += leastSize(v.Root.Schema)
	}
	if least > annotationLimit && least < etcdLimit/2 || least > requestLimit {
		return least
	}
	text, _ := json.Marshal(c.Object)
	return len(text)
}

func leastSize(s *apiextensionsv1.JSONSchemaProps) int {
	least := len(s.Description)
	if s.Type != "" {
		least += len(`"type":""`) + len(s.Type)
	}
	for _, value := range s.Enum {
		least += len(value.Raw)
	}
	for _, rule := range s.XValidations {
		least += len(rule.Rule) + len(rule.Message)
	}
	for name, property := range s.Properties {
		least += len(name) + len(`"":{}`) + leastSize(&property)
	}
	if s.Items != nil && s.Items.Schema != nil {
		least += leastSize(s.Items.Schema)
	}
	if s.AdditionalProperties != nil && s.AdditionalProperties.Schema != nil {
		least += leastSize(s.AdditionalProperties.Schema)
	}
	return least
}
