package lint

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var typedConversion = rule{
	Rule: mistake("typed-conversion", diag.Error,
		"The module converts a kind through Go structs, with controller-runtime's webhook, and the kind has values that those cannot carry."),
	program: func(r reporter, sources *Sources) {
		if !sources.Reads(markers.ConversionHub) {
			return
		}
		for _, crd := range sources.CRDs {
			if kind := versions.Of(crd); kind != nil && kind.Hub().Type.Package.Owned {
				checkTypedConversion(r, kind, sources)
			}
		}
	},
	// The program that serves the webhook needs no markers, and is then not loaded.
	refutes: func(module load.Module) bool {
		return !module.HasSource(servesTypes.Match) || module.HasSource(callsHandler("Handler(?:Or)?"))
	},
}

// servesTypes matches the two ways to have controller-runtime serve /convert.
var servesTypes = regexp.MustCompile(`NewWebhookManagedBy\b|builder\.WebhookManagedBy\b|controller-runtime/pkg/webhook/conversion"`)

// importsHandler captures the name under which a file imports a package such as the handler's.
var importsHandler = regexp.MustCompile(`(?m)^(?:import)?\s*(\w+)?\s*"[^"]+/conversion"`)

// callsHandler returns a test for a file that calls a function of the handler's package. It passes
// over generated files, since the fakes use the handler too.
func callsHandler(function string) func(source []byte) bool {
	return func(source []byte) bool {
		callsIt := func(match [][]byte) bool {
			name := cmp.Or(string(match[1]), "conversion")
			return regexp.MustCompile(`(?m)^(?:[^/\n]|/[^/\n])*\b` + name + `\.` + function + `\(`).Match(source)
		}
		return !bytes.Contains(source, []byte(load.OwnHeader)) && slices.ContainsFunc(importsHandler.FindAllSubmatch(source, -1), callsIt)
	}
}

// checkTypedConversion reports the first value that Go would lose.
func checkTypedConversion(r reporter, kind *versions.Kind, sources *Sources) {
	for _, v := range slices.Backward(kind.Versions) {
		isReported := v.Root.Any(func(p *versions.Place) bool {
			loss := lostInGo(p)
			if loss != "" {
				finding := r.findingf(p.Pos(), "controller-runtime's webhook converts a %s through Go structs, which lose %s; "+
					"serve the generated handler, with this line before the first NewWebhookManagedBy", v.Type.Name, loss)
				finding.Detail = registration(kind.CRD, sources)
				r.list.Add(finding)
			}
			return loss != ""
		})
		if isReported {
			return
		}
	}
}

func lostInGo(p *versions.Place) string {
	switch place := cmp.Or(strings.TrimPrefix(p.Path(), "."), "the object"); {
	case p.Go == nil:
	case p.KeepsUnknown() && load.IsStruct(p.Go.GoType()) && !p.Go.HasOwnCodec():
		return "the unknown fields of " + place
	case p.DropsZero() && p.Default() != "" && p.Zero() != "" && p.Default() != p.Zero():
		return fmt.Sprintf("a %s in %s to its default", p.Zero(), place)
	}
	return ""
}
