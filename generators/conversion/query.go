package conversion

import (
	"go/types"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// declareFromQuery adds the function from a URL's parameters, if a type's tag asks for it.
func (t *taggedPackage) declareFromQuery(own *load.Type) {
	tag := own.Markers.First(markers.ConversionFrom)
	if tag == nil {
		return
	}
	url, _ := t.pass.Program.Companion(urlPackage)
	if unquoted(tag) != urlPackage+".Values" || url == nil {
		t.pass.Report.Addf(diag.InvalidMarker, tag.Pos, "%s takes only net/url.Values; write that, or remove the tag", tag.Text)
		return
	}
	t.declare(url.Type("Values").Go(), own.Go())
}

func (t *taggedPackage) planFromQuery(b *body) {
	for _, out := range t.fieldsOf(b.to) {
		if optsOut(out.Markers) || out.JSON.Name == "" {
			continue
		}
		write := t.planParameter(out)
		if write == nil {
			t.pass.Report.Add(missingForType(t.pkg, t.blame(b, out), out.Name, gap{texts, out.Go()}))
			continue
		}
		b.steps = append(b.steps, func(f *gocode.File) []jen.Code {
			field := place{name: "out." + out.Name}
			isGiven := jen.Id("values := (*in)").Index(jen.Lit(out.JSON.Name)).Op(";").Id("len(values) > 0")
			return ifElse(isGiven, write(f, field), field.value().Op("=").Add(zero(f, out.Go())))
		})
	}
}

// texts is the type of one parameter's values.
var texts = types.NewSlice(types.Typ[types.String])

// planParameter returns the code that fills a field from a URL parameter, or nil if nothing converts to the
// field's type.
func (t *taggedPackage) planParameter(out *wire.Field) func(f *gocode.File, field place) []jen.Code {
	source := place{name: "values"}
	r, missing := t.planMember(texts, out.Go())
	if missing != nil && haveSameShape(out.Go(), texts.Elem()) {
		source = place{name: "values[0]"}
		r, missing = recursively(t.planValue)(texts.Elem(), out.Go())
	}
	if missing != nil {
		return nil
	}
	return func(f *gocode.File, field place) []jen.Code { return r.write(f, source, field) }
}
