package controllergen

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// ownSyntax gives what to say in place of the flags and keys that findings name, all
// of which this command line refuses.
var ownSyntax = strings.NewReplacer(
	"turn embedded-object-meta on", "pass crd:generateEmbeddedObjectMeta=true",
	"--allow-dangerous-types", "crd:allowDangerousTypes=true",
	"--drop-imported-descriptions or --max-desc-len", "crd:maxDescLen=0",
	"set ignore-unexported-fields in crdsmith.yaml", "pass crd:ignoreUnexportedFields=true",
	"set conversion-webhook in crdsmith.yaml, or turn this rule off if a patch or chart adds it",
	"add it with a patch, and turn this rule off",
	"--tags", "--load-build-tags",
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
