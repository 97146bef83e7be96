package controllergen

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// ownSyntax gives what to say in place of the keys that findings name, all
// of which this command line refuses.
var ownSyntax = strings.NewReplacer(
	"set embedded-object-meta in crdsmith.yaml", "pass crd:generateEmbeddedObjectMeta=true",
	"set allow-dangerous-types in crdsmith.yaml", "pass crd:allowDangerousTypes=true",
	"set drop-imported-descriptions or max-desc-len in crdsmith.yaml", "pass crd:maxDescLen=0",
	"set max-desc-len to 0 in crdsmith.yaml", "pass crd:maxDescLen=0",
	"set max-desc-len in crdsmith.yaml", "pass crd:maxDescLen=0",
	"set ignore-unexported-fields in crdsmith.yaml", "pass crd:ignoreUnexportedFields=true",
	"set conversion-webhook in crdsmith.yaml, or turn this rule off if a patch or chart adds it",
	"add it with a patch, and turn this rule off",
	"set tags in crdsmith.yaml", "set --load-build-tags",
	"name their packages on the command line", "name their packages in paths",
)

// Reword returns findings whose advice can be followed in controller-gen's syntax.
func Reword(found []diag.Diagnostic) []diag.Diagnostic {
	reworded := slices.Clone(found)
	for i, finding := range found {
		reworded[i].Message = ownSyntax.Replace(finding.Message)
	}
	return reworded
}
