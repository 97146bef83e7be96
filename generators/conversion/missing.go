package conversion

import (
	"fmt"
	"go/token"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// missingFunction returns the finding for a function that has to be written in a package, with its outline.
func missingFunction(p *load.Package, pos token.Position, cause string, g gap, lines ...string) diag.Diagnostic {
	finding := diag.New(diag.MissingConversion, pos, "%s; write this function in package %s", cause, p.Name)
	finding.Detail = fmt.Sprintf("func %s(in *%s, out *%s, s conversion.Scope) error {\n    %s\n}",
		model.ConversionName(g.from, g.to), p.Spell(g.from), p.Spell(g.to), strings.Join(lines, "\n    "))
	return finding
}

// missingForType is for a field whose type has changed.
func missingForType(p *load.Package, pos token.Position, field string, g gap) diag.Diagnostic {
	cause := fmt.Sprintf("%s needs a conversion from %s to %s", field, p.Spell(g.from), p.Spell(g.to))
	if p.Declared[model.ConversionName(g.from, g.to)] {
		cause += ", and the function of that name has another signature"
	}
	return missingFunction(p, pos, cause, g, "// Set *out from *in.", "return nil")
}

// missingForField is for a field that only the function of its struct can convert.
func missingForField(p *load.Package, pos token.Position, b *body, field, problem string) diag.Diagnostic {
	return missingFunction(p, pos, field+" "+problem, gap{b.from, b.to},
		"// Convert "+field+" here, or after the rest.", "return "+b.privateName()+"(in, out, s)")
}
