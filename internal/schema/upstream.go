package schema

import (
	"go/token"
	"regexp"
	"strconv"

	"golang.org/x/tools/go/packages"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-tools/pkg/crd"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
)

func identOf(t *load.Type) crd.TypeIdent {
	return crd.TypeIdent{Package: t.Package.Loaded, Name: t.Name}
}

// resolveReferences has controller-tools build a kind's schema with every named
// type written out. It returns nil after reporting why that cannot be done.
func (b *builder) resolveReferences(kind *load.Type) (resolved *apiextensionsv1.JSONSchemaProps) {
	verdict := b.preflight(kind)
	for _, problem := range verdict.problems {
		b.report.Add(problem.finding(kind))
	}
	if len(verdict.problems) > 0 {
		return nil
	}
	if verdict.nodes > load.MaxNodes {
		b.report.Addf(diag.SchemaTooLarge, kind.Pos,
			"the schema of %s would have more than %d nodes, which no server stores, because a CRD repeats a type at each use; nest less, or mark a deep field +kubebuilder:validation:Schemaless and +kubebuilder:pruning:PreserveUnknownFields",
			kind.Name, load.MaxNodes)
		return nil
	}
	defer func() {
		if cause := recover(); cause != nil {
			resolved = nil
			b.report.Addf(diag.UnsupportedType, kind.Pos, "controller-tools cannot build the schema of %s (%v); simplify its newest field or marker", kind.Name, cause)
		}
	}()
	resolved = b.flattener.FlattenType(identOf(kind))
	b.takeErrors(kind)
	return resolved
}

var errorPosition = regexp.MustCompile(`^(.+):([0-9]+):([0-9]+)$`)

// takeErrors reports what controller-tools has left on packages.
func (b *builder) takeErrors(kind *load.Type) {
	for _, p := range b.prog.All {
		var listed []packages.Error
		for _, problem := range p.Loaded.Errors {
			if problem.Kind == packages.ListError {
				listed = append(listed, problem)
			}
			if problem.Kind != packages.UnknownError || problem.Msg == "no such package located" {
				continue
			}
			pos := kind.Pos
			if match := errorPosition.FindStringSubmatch(problem.Pos); match != nil {
				line, _ := strconv.Atoi(match[2])
				column, _ := strconv.Atoi(match[3])
				pos = token.Position{Filename: match[1], Line: line, Column: column}
			}
			b.report.Addf(diag.InvalidMarker, pos, "%s; change the type or its markers", problem.Msg)
		}
		p.Loaded.Errors = listed
	}
}

type mergeErrors struct {
	kind   *load.Type
	report *diag.List
}

func (e mergeErrors) AddError(err error) {
	e.report.Addf(diag.InvalidMarker, e.kind.Pos,
		"%v; a +kubebuilder:validation:Type marker in %s contradicts its field's Go type, so add +kubebuilder:validation:Schemaless to that field", err, e.kind.Name)
}

// finishSchema merges inlined structs, links the nodes to their Go and applies
// the markers that act on one use of a type.
func (b *builder) finishSchema(v *Version) {
	if v.flattened == nil {
		return
	}
	root := crd.FlattenEmbedded(v.flattened, mergeErrors{v.Type, b.report})
	v.flattened = nil
	if _, ok := root.Properties["metadata"]; ok {
		root.Properties["metadata"] = apiextensionsv1.JSONSchemaProps{Type: "object"}
	}
	v.Root = b.link(v.Type, root)
	b.applyOverrides(v.Root)
	if b.options.DropImportedDescriptions {
		dropImportedDescriptions(v.Root)
	}
	v.Root.store()
	if b.options.MaxDescLen != nil {
		crd.TruncateDescription(root, *b.options.MaxDescLen)
	}
}

func dropImportedDescriptions(root *Node) {
	home := root.Types[0].Package
	imported := func(p *load.Package) bool {
		return !p.Owned && (p.Loaded.Module == nil || home.Loaded.Module == nil || p.Loaded.Module.Path != home.Loaded.Module.Path)
	}
	root.Walk(func(n *Node) {
		switch {
		case n.Field != nil && imported(n.Field.Owner.Package):
			n.Schema.Description = ""
		case n.IsProperty() && hasDoc(n.Field):
		case len(n.Types) > 0 && imported(n.Types[0].Package):
			n.Schema.Description = ""
		}
	})
}

var proseLine = regexp.MustCompile(`(?m)^\s*[^+\s]`)

func hasDoc(field *load.Field) bool { return proseLine.MatchString(field.Node.Doc.Text()) }
