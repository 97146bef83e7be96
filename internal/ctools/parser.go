package ctools

import (
	"errors"
	"fmt"
	"go/ast"
	"iter"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-tools/pkg/crd"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"
)

// SchemaOptions are those of controller-gen's crd generator that shape a schema.
type SchemaOptions struct {
	AllowDangerousTypes, IgnoreUnexportedFields, EmbeddedObjectMeta bool
}

// TypeName is a type declaration.
type TypeName struct {
	Package *packages.Package
	Name    string
}

// SchemaParser builds the schemas of Go types. It is not safe for concurrent use.
//
// It drives crd.Parser and not crd.Generator, which hides its parser and writes
// a CRD that no longer says where its parts came from.
type SchemaParser struct {
	graph     *Graph
	parser    *crd.Parser
	flattener *crd.Flattener
	originals map[*loader.Package]*packages.Package
}

// NewSchemaParser returns a parser for the parsed packages, which are given with
// their package-level markers. It has the whole graph to itself until Close.
func (g *Graph) NewSchemaParser(parsed map[*packages.Package][]Marker, options SchemaOptions) *SchemaParser {
	g.inUse.Lock()
	p := &SchemaParser{graph: g, originals: map[*loader.Package]*packages.Package{}}
	p.parser = &crd.Parser{
		Collector:                  &markers.Collector{},
		Checker:                    idleChecker(),
		AllowDangerousTypes:        options.AllowDangerousTypes,
		IgnoreUnexportedFields:     options.IgnoreUnexportedFields,
		GenerateEmbeddedObjectMeta: options.EmbeddedObjectMeta,
	}
	addKnownTypes(p.parser)
	p.flattener = &crd.Flattener{Parser: p.parser}

	for pkg, ofPackage := range parsed {
		if len(pkg.Syntax) == 0 {
			continue
		}
		twin := g.twins[pkg]
		twin.reset(pkg)
		fill(p.parser.Collector, twin.Package, map[ast.Node][]Marker{pkg.Syntax[0]: ofPackage})
		p.originals[twin.Package] = pkg
	}
	return p
}

// Close gives the graph back.
func (p *SchemaParser) Close() { p.graph.inUse.Unlock() }

func (p *SchemaParser) twinOf(pkg *packages.Package) *loader.Package {
	return p.graph.twins[pkg].Package
}

func (p *SchemaParser) identOf(t TypeName) crd.TypeIdent {
	return crd.TypeIdent{Package: p.twinOf(t.Package), Name: t.Name}
}

// Read makes the parser know a package's types.
func (p *SchemaParser) Read(pkg *packages.Package) { p.parser.NeedPackage(p.twinOf(pkg)) }

// Versions yields the packages that have been read, with their group and version.
func (p *SchemaParser) Versions() iter.Seq2[*packages.Package, schema.GroupVersion] {
	return func(yield func(*packages.Package, schema.GroupVersion) bool) {
		for twin, groupVersion := range p.parser.GroupVersions {
			if !yield(p.originals[twin], groupVersion) {
				return
			}
		}
	}
}

// HasSchema reports whether a type has a schema already. Before its first use,
// that is true of the types that controller-tools has fixed ones for, such as
// metav1.Time.
func (p *SchemaParser) HasSchema(t TypeName) bool {
	_, found := p.parser.Schemata[p.identOf(t)]
	return found
}

// Knows reports whether Read found the type, which it does not in a package that
// is marked +kubebuilder:skip.
func (p *SchemaParser) Knows(t TypeName) bool { return p.parser.Types[p.identOf(t)] != nil }

// Flatten returns a type's schema with every named type written out, and the
// errors on the way. Its own error is a panic of controller-tools.
func (p *SchemaParser) Flatten(t TypeName) (flat *apiextensionsv1.JSONSchemaProps, problems []Problem, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	flat = p.flattener.FlattenType(p.identOf(t))
	for twin := range p.originals {
		problems = append(problems, takeProblems(twin)...)
	}
	return flat, problems, nil
}

// TruncateDescriptions does what controller-gen's maxDescLen does.
func TruncateDescriptions(root *apiextensionsv1.JSONSchemaProps, length int) {
	crd.TruncateDescription(root, length)
}

// ApplyToCRD applies the value of a marker on one version of a kind. It does
// nothing for a marker that is not about the CRD.
func ApplyToCRD(value any, object *apiextensionsv1.CustomResourceDefinition, version string) error {
	if metadata, isMetadata := value.(crdmarkers.Metadata); isMetadata {
		// controller-tools panics on an entry without an equals sign.
		lacksValue := func(entry string) bool { return !strings.Contains(entry, "=") }
		if slices.ContainsFunc(slices.Concat(metadata.Labels, metadata.Annotations), lacksValue) {
			return errors.New(`an entry has no value; write each as "key=value"`)
		}
	}
	switch marker := value.(type) {
	case crd.SpecMarker:
		return marker.ApplyToCRD(&object.Spec, version)
	case crd.Marker:
		return marker.ApplyToCRD(object, version)
	}
	return nil
}
