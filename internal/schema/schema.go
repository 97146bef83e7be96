// Package schema builds each kind's CRD with controller-tools, and keeps the
// link from every schema node back to the Go that it came from.
package schema

import (
	"maps"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	runtimeschema "k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-tools/pkg/crd"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/parallel"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Options are the settings that change a CRD.
type Options struct {
	AllowDangerousTypes      bool
	IgnoreUnexportedFields   bool
	EmbeddedObjectMeta       bool
	DropImportedDescriptions bool
	MaxDescLen               *int
	// NamesOnly leaves the schemas out, for runs that need none.
	NamesOnly bool
}

// CRD is one kind in all its versions.
type CRD struct {
	Object *apiextensionsv1.CustomResourceDefinition
	// Versions matches Object.Spec.Versions.
	Versions []*Version
	// Skipped holds the types marked +kubebuilder:skipversion.
	Skipped []*load.Type
	// InRun is false for a CRD that is built only for its client.
	InRun bool
}

// Version is one version of a kind.
type Version struct {
	CRD  *CRD
	Name string
	Type *load.Type
	// Root is nil if the schema could not be built.
	Root *Node
	// Scale is nil without the subresource.
	Scale *Scale

	flattened *apiextensionsv1.JSONSchemaProps
}

// Spec returns the version's entry in the CRD.
func (v *Version) Spec() *apiextensionsv1.CustomResourceDefinitionVersion {
	return &v.CRD.Object.Spec.Versions[slices.Index(v.CRD.Versions, v)]
}

// HasStatus reports whether the version has the status subresource.
func (v *Version) HasStatus() bool {
	subresources := v.Spec().Subresources
	return subresources != nil && subresources.Status != nil
}

// Namespaced reports whether the kind's objects live in namespaces.
func (c *CRD) Namespaced() bool { return c.Object.Spec.Scope != apiextensionsv1.ClusterScoped }

// Complete reports whether every version has its schema.
func (c *CRD) Complete() bool {
	return !slices.ContainsFunc(c.Versions, func(v *Version) bool { return v.Root == nil })
}

// Main returns the version that speaks for the whole CRD: the stored one.
func (c *CRD) Main() *Version {
	for _, v := range c.Versions {
		if v.Spec().Storage {
			return v
		}
	}
	return c.Versions[0]
}

// Build returns the CRDs of the program's kinds, sorted by kind and group.
func Build(prog *load.Program, options Options, report *diag.List) []*CRD {
	b := &builder{prog: prog, options: options, report: report, checked: map[*load.Type]*verdict{}, uses: &markerUses{}}
	b.parser = &crd.Parser{
		Collector: prog.Collector, Checker: prog.Checker,
		AllowDangerousTypes:        options.AllowDangerousTypes,
		IgnoreUnexportedFields:     options.IgnoreUnexportedFields,
		GenerateEmbeddedObjectMeta: options.EmbeddedObjectMeta,
	}
	crd.AddKnownTypes(b.parser)
	b.flattener = &crd.Flattener{Parser: b.parser}

	crds := b.buildAll(true)
	if !options.NamesOnly && !slices.ContainsFunc(crds, func(c *CRD) bool { return !c.Complete() }) {
		b.uses.reportUnused(prog, report)
	}
	// Packages outside the run come second, so that they add no version to its
	// CRDs, and their findings belong to their own runs.
	b.report = &diag.List{}
	crds = append(crds, b.buildAll(false)...)
	for _, restore := range b.restore {
		restore()
	}
	return crds
}

type builder struct {
	prog      *load.Program
	options   Options
	report    *diag.List
	parser    *crd.Parser
	flattener *crd.Flattener
	checked   map[*load.Type]*verdict
	uses      *markerUses
	restore   []func()
}

func (b *builder) buildAll(inRun bool) []*CRD {
	var crds []*CRD
	var versions []*Version
	for _, kind := range b.findKinds(inRun) {
		c := &CRD{InRun: inRun}
		for _, t := range b.typesOf(kind) {
			if t.Markers.Has(vocab.SkipVersion) {
				c.Skipped = append(c.Skipped, t)
				continue
			}
			_, name, _ := t.Package.GroupVersion()
			version := &Version{CRD: c, Name: name, Type: t}
			if !b.options.NamesOnly {
				version.flattened = b.resolveReferences(t)
			}
			c.Versions = append(c.Versions, version)
		}
		if len(c.Versions) > 0 {
			c.Object = newObject(kind)
			crds = append(crds, c)
			versions = append(versions, c.Versions...)
		}
	}
	// Unlike controller-tools' parser, the remaining steps share no state.
	parallel.Each(versions, b.finishSchema)
	for _, c := range crds {
		b.assemble(c)
	}
	return crds
}

// findKinds uses controller-gen's test: the type embeds TypeMeta and ObjectMeta.
func (b *builder) findKinds(inRun bool) []runtimeschema.GroupKind {
	kinds := map[string]runtimeschema.GroupKind{}
	for _, p := range b.prog.Roots {
		if p.InRun() != inRun || !p.Checked() || p.Markers.Has(vocab.Skip) || IsInternalVersion(p) {
			continue
		}
		group, _, hasGroup := p.GroupVersion()
		if hasGroup {
			b.parser.NeedPackage(p.Loaded)
		}
		for _, t := range p.Types {
			switch {
			case t.Embeds("TypeMeta") == nil || t.Embeds("ObjectMeta") == nil:
			case hasGroup:
				kind := runtimeschema.GroupKind{Group: group, Kind: t.Name}
				kinds[kind.String()] = kind
			default:
				b.reportMissingGroup(t)
			}
		}
	}
	var sorted []runtimeschema.GroupKind
	for _, key := range slices.Sorted(maps.Keys(kinds)) {
		sorted = append(sorted, kinds[key])
	}
	return sorted
}

// IsInternalVersion reports whether p holds an API server's internal types,
// which are told by their untagged ObjectMeta.
func IsInternalVersion(p *load.Package) bool {
	found := false
	for _, t := range p.Types {
		if meta := t.Embeds("ObjectMeta"); meta != nil {
			if slices.ContainsFunc(t.Fields, func(f *load.Field) bool { return f.JSON.Present }) {
				return false
			}
			found = true
		}
	}
	return found
}

func (b *builder) reportMissingGroup(t *load.Type) {
	finding := diag.New(diag.MissingGroup, t.Pos,
		"kind %s gets no CRD because its package has no API group; add // +groupName=example.com above the package clause", t.Name)
	switch {
	case t.Markers.Has(vocab.ResourceName, vocab.KubebuilderResource, vocab.StatusSubresource, vocab.ScaleSubresource):
		b.report.Add(finding)
	case t.Markers.Has(vocab.ObjectRoot, vocab.Genclient):
		finding.Severity = diag.Warning
		b.report.Add(finding)
	}
}

// typesOf returns a kind's versions by name. As with controller-gen, they come
// from every package of the group that has been read so far, root or not.
func (b *builder) typesOf(kind runtimeschema.GroupKind) []*load.Type {
	byPackage := map[string]*load.Type{}
	for loaded, groupVersion := range b.parser.GroupVersions {
		p := b.prog.PackageOf(loaded)
		t := p.Type(kind.Kind)
		if t != nil && groupVersion.Group == kind.Group && groupVersion.Version != "" && (byPackage[p.Path] == nil || p.Root) {
			byPackage[p.Path] = t
		}
	}
	key := func(t *load.Type) string {
		return b.parser.GroupVersions[t.Package.Loaded].Version + " " + t.Package.Path
	}
	return slices.SortedFunc(maps.Values(byPackage), func(x, y *load.Type) int { return strings.Compare(key(x), key(y)) })
}
