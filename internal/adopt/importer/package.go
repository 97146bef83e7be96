package importer

import (
	"go/token"
	"maps"
	"path/filepath"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// goPackage is one version of a group.
type goPackage struct {
	*importer
	group, version string
	dir            string
	previous       *previous
	// previousVersions holds what the last import has written for each version of the group.
	previousVersions map[string]*previous
	// kinds are the request's kinds that have this version.
	kinds []*kind
	// declarations holds the types by name.
	declarations map[string]*declaration
	// fixed holds the names that no type of a schema may have. taken holds those, and every name that has been given.
	fixed, taken names
	// content holds its files by path, in the end.
	content map[string][]byte
}

// kind is one version of a CRD.
type kind struct {
	crd     crdfile.CRD
	version apiextensionsv1.CustomResourceDefinitionVersion
	goName  string
}

// generatedNames are what crdsmith generate and the keepers' files export from an API package.
var generatedNames = []string{
	"GroupVersion", "SchemeGroupVersion", "SchemeBuilder", "AddToScheme", "Resource",
	"MarshalWithExtra", "UnmarshalWithExtra", "MarshalKind", "UnmarshalKind",
}

// packagesOf returns a package for each version that the group has, in the request or on the disk.
func (im *importer) packagesOf(g *group) []*goPackage {
	packages := map[string]*goPackage{}
	open := func(version string, found *previous) {
		dir := filepath.Join(g.dir, versionFolder(version))
		if found == nil {
			found = readPrevious(dir)
		} else {
			dir = filepath.Dir(found.files[0])
		}
		packages[version] = &goPackage{importer: im, group: g.name, version: version, dir: dir, previous: found, previousVersions: g.previous}
	}
	for version, found := range g.previous {
		open(version, found)
	}
	for _, crd := range g.crds {
		for _, v := range crd.Spec.Versions {
			if packages[v.Name] == nil {
				open(v.Name, nil)
			}
		}
	}
	var all []*goPackage
	for _, version := range slices.Sorted(maps.Keys(packages)) {
		all = append(all, packages[version])
	}
	goNames := nameKinds(g.crds, all)
	for _, crd := range g.crds {
		for _, v := range crd.Spec.Versions {
			packages[v.Name].kinds = append(packages[v.Name].kinds, &kind{crd, v, goNames[crd.Spec.Names.Kind]})
		}
	}
	for _, p := range all {
		p.keepOtherKinds(g)
	}
	return all
}

// nameKinds returns the Go name of each kind, which has to be the same in all versions.
func nameKinds(crds []crdfile.CRD, packages []*goPackage) map[string]string {
	goNames, taken := map[string]string{}, newNames(generatedNames...)
	for _, p := range packages {
		taken.add(p.previous.allNames()...)
		for kind, d := range p.previous.kinds() {
			goNames[kind] = d.name
			taken.add(d.name + "List")
		}
	}
	// A kind whose name is a Go name comes first, so that it gets that name.
	for _, isGoName := range []bool{true, false} {
		for _, crd := range crds {
			kind := crd.Spec.Names.Kind
			if goNames[kind] != "" || isGoName != (token.IsIdentifier(kind) && token.IsExported(kind)) {
				continue
			}
			name := kind
			if !isGoName {
				name = identifier(kind)
			}
			for taken.has(name) || taken.has(name+"List") {
				name += "Kind"
			}
			goNames[kind] = name
			taken.add(name, name+"List")
		}
	}
	return goNames
}

// allNames returns all that the folder declares, apart from what crdsmith generate has written.
func (p *previous) allNames() []string {
	all := p.handWrittenNames()
	for _, d := range p.declarations {
		all = slices.AppendSeq(append(all, d.name), maps.Values(d.constants))
	}
	return all
}

func (p *previous) handWrittenNames() []string {
	var all []string
	for _, file := range p.handWritten {
		for name := range load.DeclaredIn(file) {
			all = append(all, name)
		}
	}
	return all
}

// keepOtherKinds takes over the kinds that the request has no CRD for, with the types that they use. Such a
// kind may have come from another file. But one whose CRD has lost this version is known to be stale.
func (p *goPackage) keepOtherKinds(g *group) {
	p.report.Add(p.previous.flaws...)
	requested := sets.New[string]()
	for _, crd := range g.crds {
		requested.Insert(crd.Spec.Names.Kind)
	}
	p.declarations = map[string]*declaration{}
	p.fixed = newNames(slices.Concat(generatedNames, p.previous.handWrittenNames())...)
	for kind, d := range p.previous.kinds() {
		if requested.Has(kind) {
			continue
		}
		p.fixed.add(d.name, d.name+"List")
		for _, used := range reachedFrom(d, p.previous.declarations) {
			p.declarations[used.name] = used
		}
		p.report.Addf(diag.KeptKind, token.Position{Filename: p.fileOf(d), Line: 1},
			"%s stays as it is, since the input has no CRD for it; if it is gone, delete this file and import again", kind)
	}
	for _, k := range p.kinds {
		p.fixed.add(k.goName, k.goName+"List")
	}
	p.taken = maps.Clone(p.fixed)
	p.taken.add(p.previous.allNames()...)
}

// declareKinds adds the kinds of the request, and their types.
func (p *goPackage) declareKinds() {
	var roots []*shape
	for _, k := range p.kinds {
		roots = append(roots, p.rootShape(k))
	}
	p.nameTypes(roots)
	for i, k := range p.kinds {
		if err := p.declareKind(k, roots[i]); err != nil {
			p.report.Addf(diag.Unimportable, k.crd.Pos, "cannot write %s as Go: %v; leave it out", k.crd.Name, err)
		}
		p.reportNewPointers(k, roots[i])
	}
}

// reportNewPointers warns of each struct below a shape that was no pointer in the last import, and is one now. Code that uses
// such a struct may still compile, and then panic. A scalar needs no warning, since the compiler finds its uses.
func (p *goPackage) reportNewPointers(k *kind, s *shape) {
	for _, field := range s.children {
		before, value := s.fieldBefore(field.name), field
		for value.form == list || value.form == dictionary {
			value = value.children[0]
		}
		if before.goName != "" && !before.hasPointer && !value.isScalar() && value.needsPointer() {
			p.report.Addf(diag.NewPointer, k.crd.Pos, "%s of %s is now a pointer, since it can be missing or null; where your code uses %s.%s, allow for nil",
				value.path(), p.version, s.before.name, before.goName)
		}
		p.reportNewPointers(k, field)
	}
}
