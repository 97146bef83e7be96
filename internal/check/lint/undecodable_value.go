package lint

import (
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var undecodableValue = rule{
	Rule: mistake("undecodable-value", diag.Warning,
		"A default or enum value cannot be decoded into its Go type. One stored object with it fails every List."),
	node: func(r reporter, n *schema.Node) {
		// The server's own refusal says more.
		if n.Schema.Default != nil && fitsType(n, *n.Schema.Default) {
			if err := probe.Decode(n, n.Schema.Default.Raw); err != nil {
				r.reportf(n.Blame("default"), "Go cannot decode the default of %s, so an object that gets it fails every List: "+
					"%v; correct the default", goName(n), err)
			}
		}
		for _, value := range n.Schema.Enum {
			if err := probe.Decode(n, value.Raw); err != nil && fitsType(n, value) {
				r.reportf(n.Blame("Enum"), "Go cannot decode an enum value of %s, so an object with it fails every List: "+
					"%v; correct the value", goName(n), err)
			}
		}
	},
}

func fitsType(n *schema.Node, value apiextensionsv1.JSON) bool {
	return n.Schema.XIntOrString || isJSONString(value) == (n.Schema.Type == "string")
}

func isJSONString(value apiextensionsv1.JSON) bool { return strings.HasPrefix(string(value.Raw), `"`) }
