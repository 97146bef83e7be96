package clientcode

import (
	_ "embed"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
)

//go:embed scheme.go.tmpl
var schemeText string

var schemeTemplate = gocode.LazyTemplate(schemeText)

// DeclareScheme declares a scheme with every kind and its codecs, under the given names.
func DeclareScheme(f *gocode.File, index *model.Index, scheme, codecs string) {
	f.Reserve(scheme, codecs)
	for _, gv := range index.Versions {
		f.Alias(gv.Package, gv.Alias)
	}
	f.Template(schemeTemplate, "", struct {
		Versions       []*model.VersionSummary
		Scheme, Codecs string
	}{index.Versions, scheme, codecs})
}
