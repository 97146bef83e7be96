package openapi

import (
	"encoding/json"
	"go/token"
	"reflect"
	"strings"

	gengo "k8s.io/gengo/v2/types"
	"k8s.io/kube-openapi/pkg/common"
)

func (p *plan) defaultFlaw(f field) *flaw {
	if f.isQuoted() {
		return nil
	}
	zero, isKnown := zeroInJSON(f.Type, f.omitsEmpty())
	if !isKnown {
		return unsupportedf("%s embeds only a type without JSON; give it a field", f.Type.Name.Name)
	}
	texts, home := defaultsOf(f)
	if len(texts) > 1 {
		return invalidf("it has more than one +default; keep one")
	}
	if len(texts) == 0 {
		return nil
	}
	if symbol, isReference := referenceIn(texts[0], home); isReference {
		// The zero value then takes the place of the reference.
		if zero != nil {
			return nil
		}
		return p.symbolFlaw(symbol)
	}
	var value any
	if json.Unmarshal([]byte(texts[0]), &value) != nil {
		return invalidf("+default=%s is not JSON; put a string in double quotes, or name a constant with ref(Name)",
			texts[0])
	}
	if value == nil || zero == nil || reflect.DeepEqual(value, zero) {
		return nil
	}
	return invalidf("+default=%s never applies, since Go always sends the field; make it a pointer with omitempty",
		texts[0])
}

// defaultsOf returns the values of +default on a field, or else on the nearest of its
// types that has any, with the package that they are written in.
func defaultsOf(f field) (texts []string, home string) {
	texts, home = valuesOf(f.CommentLines, "default"), f.owner.Name.Package
	for _, t := range f.layers() {
		if len(texts) > 1 || len(texts) == 1 && texts[0] != "" {
			return texts, home
		}
		texts, home = valuesOf(t.CommentLines, "default"), t.Name.Package
		if !isWrapper(t) {
			break
		}
	}
	if len(texts) == 1 && texts[0] == "" {
		return nil, ""
	}
	return texts, home
}

func referenceIn(text, home string) (symbol gengo.Name, isReference bool) {
	name, opens := strings.CutPrefix(text, "ref(")
	name, closes := strings.CutSuffix(name, ")")
	symbol = gengo.ParseFullyQualifiedName(name)
	if symbol.Package == "" {
		symbol.Package = home
	}
	return symbol, opens && closes && name != "" && !strings.Contains(name, `"`)
}

// symbolFlaw checks the name in +default=ref(Name). It has to trust an exported name in a package that has not
// been type-checked.
func (p *plan) symbolFlaw(symbol gengo.Name) *flaw {
	isUsable := token.IsIdentifier(symbol.Name) && (token.IsExported(symbol.Name) || symbol.Package == p.importPath)
	for _, pkg := range p.pass.Program.All {
		if pkg.Path == symbol.Package && pkg.Checked() {
			isUsable = isUsable && pkg.Loaded.Types.Scope().Lookup(symbol.Name) != nil
		}
	}
	if isUsable {
		return nil
	}
	return invalidf("its +default refers to %s, which %s does not export; correct the name, or export it",
		symbol.Name, symbol.Package)
}

// zeroInJSON returns what Go sends for a field that is not set, or nil if Go sends null or nothing. openapi-gen
// allows a field no other default than a value that Go sends.
func zeroInJSON(t *gengo.Type, omitsEmpty bool) (zero any, isKnown bool) {
	switch t.Kind {
	case gengo.Alias:
		return zeroInJSON(t.Underlying, omitsEmpty)
	case gengo.Builtin:
		if omitsEmpty {
			return nil, true
		}
		return common.OpenAPIZeroValue(t.String())
	case gengo.Struct:
		if t.Methods["UnmarshalJSON"] != nil {
			return nil, true
		}
		if len(t.Members) == 1 && t.Members[0].Embedded {
			return zeroInJSON(t.Members[0].Type, omitsEmpty)
		}
		return map[string]any{}, true
	}
	return nil, t.Kind != gengo.Unsupported
}
