package lint

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

var duplicateJSONName = rule{
	Rule: mistake("duplicate-json-name", diag.Warning, "Two fields of a struct have one JSON name."),
	node: checkDuplicateNames,
}

func checkDuplicateNames(r reporter, n *schema.Node) {
	if n.Opaque || n.Recursive {
		return
	}
	isOuter := func(f *wire.Field) bool { return slices.Contains(n.Types, f.Owner) }
	firsts := map[string]*wire.Field{}
	for _, field := range namedFields(n) {
		first := firsts[field.JSON.Name]
		if first == nil {
			firsts[field.JSON.Name] = field
			continue
		}
		// An outer field may shadow an inlined one; encoding/json agrees.
		if first == field || isOuter(first) != isOuter(field) {
			continue
		}
		pos := n.Pos()
		if field.Owner.Package.Owned {
			pos = field.Pos
		}
		r.reportf(pos, "%s and %s both have the JSON name %q, so encoding/json drops both; rename one",
			first.Name, field.Name, field.JSON.Name)
	}
}

// namedFields returns the fields that give a node its properties.
func namedFields(n *schema.Node) []*wire.Field {
	structs := []*wire.Type{n.Wire}
	for _, inlined := range n.Inlined {
		structs = append(structs, inlined.Field.Type)
	}
	var fields []*wire.Field
	for _, t := range structs {
		for _, field := range t.Pointee().Fields() {
			if field.IsInSchema() && !field.IsMerged() {
				fields = append(fields, field)
			}
		}
	}
	return fields
}
