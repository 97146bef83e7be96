package conversion

import (
	"go/types"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// spokePackage is a package whose kinds convert to their hubs.
type spokePackage struct {
	pass  *gen.Pass
	pkg   *load.Package
	kinds []*spoke
	// pairs are the structs that match, in the order in which they were found.
	pairs       []*pair
	handWritten library
	mentioned   map[string]bool
	// used holds the +crdsmith:conversion:as lines that have been read, in any package.
	used map[*load.Marker]bool
}

// spoke is a version of a kind that is not its hub.
type spoke struct {
	kind     *versions.Kind
	own, hub *versions.Version
	root     *pair
}

// kindsWithHub returns the kinds of the run that have a hub, including those that a dependency declares.
func kindsWithHub(pass *gen.Pass) []*versions.Kind {
	var kinds []*versions.Kind
	for _, crd := range pass.CRDs {
		all := crd.WithGatedVersions()
		isInRun := func(v *schema.Version) bool { return slices.Contains(pass.Roots, v.Type.Package) }
		// A gate may have split the kind into two CRDs.
		isListed := func(k *versions.Kind) bool { return k.CRD.Hub() == crd.Hub() }
		if crd.Hub() == nil || len(all) < 2 || !slices.ContainsFunc(all, isInRun) || slices.ContainsFunc(kinds, isListed) {
			continue
		}
		isRefused := false
		for _, v := range all {
			isRefused = isOwn(all) && v != crd.Hub() && !canConvert(pass, v) || isRefused
		}
		if k := versions.Of(crd); k != nil && !isRefused {
			kinds = append(kinds, k)
		} else if !pass.Report.Has(diag.Diagnostic.IsFatal) {
			pass.Report.Addf(diag.OwnMarker, crd.Hub().Type.Markers.First(markers.ConversionHub).Pos,
				"conversion goes by the schemas of %s, and one cannot be built; crdsmith lint --only crd shows why", crd.Hub().Type.Name)
		}
	}
	return kinds
}

// isOwn reports whether any of a kind's versions is the user's. A dependency has brought its own functions.
func isOwn(all []*schema.Version) bool {
	return slices.ContainsFunc(all, func(v *schema.Version) bool { return v.Type.Package.Owned })
}

func planSpokes(pass *gen.Pass, kinds []*versions.Kind) []*spokePackage {
	var all []*spokePackage
	used := map[*load.Marker]bool{}
	own := slices.DeleteFunc(slices.Clone(kinds), func(k *versions.Kind) bool { return !isOwn(k.CRD.WithGatedVersions()) })
	for _, k := range own {
		for _, v := range k.Spokes() {
			at := slices.IndexFunc(all, func(s *spokePackage) bool { return s.pkg == v.Type.Package })
			if at < 0 {
				at, all = len(all), append(all, &spokePackage{pass: pass, pkg: v.Type.Package, used: used})
			}
			all[at].kinds = append(all[at].kinds, &spoke{kind: k, own: v, hub: k.Hub()})
		}
	}
	for _, s := range all {
		s.plan()
	}
	reportUnusedPlaces(pass, used)
	// After an error, these checks would only report the same wrong marker or missing function again.
	if !pass.Report.Has(diag.Diagnostic.IsFatal) {
		for _, k := range own {
			checkUnmatched(k, pass.Report)
			checkAgreement(k, pass.Report)
		}
	}
	return all
}

// versionsWithHub returns the versions to generate for. A dependency has brought its own code.
func versionsWithHub(pass *gen.Pass) []*schema.Version {
	var versions []*schema.Version
	for _, crd := range pass.CRDs {
		isInRun := func(v *schema.Version) bool {
			return v.Type.Package.Owned && slices.Contains(pass.Roots, v.Type.Package)
		}
		if crd.Hub() != nil && slices.ContainsFunc(crd.Versions, isInRun) {
			versions = append(versions, crd.Versions...)
		}
	}
	return versions
}

// canConvert reports whether a spoke can get conversion functions. If it cannot, a finding says why.
func canConvert(pass *gen.Pass, v *schema.Version) bool {
	own, hub := v.Type, v.CRD.Hub().Type
	marker := hub.Markers.First(markers.ConversionHub)
	switch second := own.Markers.First(markers.ConversionHub); {
	case second != nil:
		pass.Report.Addf(diag.Contradiction, second.Pos, "%s has a hub already, at %s; keep one",
			own.Name, diag.Nearby(second.Pos, marker.Pos))
	case own.IsAlias() || !is[*types.Struct](own.Go()):
		pass.Report.Addf(diag.OwnMarker, own.Pos,
			"%s must be a struct of its own to convert to its hub; declare it without an equals sign", own.Name)
	case !own.Package.Owned:
		pass.Report.Addf(diag.OwnMarker, marker.Pos,
			"the conversion would go into %s, which is not yours; make that version the hub", own.Package.Path)
	case pass.Program.WithImports(hub.Package)[own.Package]:
		pass.Report.Addf(diag.Uncompilable, marker.Pos,
			"the hub's package imports %s, so that cannot import the hub; remove the import, or make %s the hub",
			own.Package.Path, v.Name)
	default:
		return true
	}
	return false
}

func (s *spokePackage) plan() {
	s.mentioned = mentioned(s.pkg)
	s.handWritten = library{}
	for _, p := range s.sources() {
		s.handWritten.add(handWritten(s.pass.Program, p, s.pass.Report)...)
	}
	// The roots come first, since one kind may hold another.
	for _, k := range s.kinds {
		k.root = s.pairOf(s.pass.Types.Declared(k.own.Type), s.pass.Types.Declared(k.hub.Type))
		k.root.isRoot = true
		s.refuseHandWrittenRoot(k)
	}
	s.pairMentioned()
	for i := 0; i < len(s.pairs); i++ {
		s.link(s.pairs[i])
	}
	for _, p := range s.pairs {
		s.refuseSharedPlaces(p)
	}
}

// engine returns the package's own copy of the engine.
func (s *spokePackage) engine() model.Folder { return engineIn(s.pass.Module.Holding(s.pkg.Dir)) }

// sources returns the package itself, followed by the packages of its kinds' hubs.
func (s *spokePackage) sources() []*load.Package {
	all := []*load.Package{s.pkg}
	for _, k := range s.kinds {
		if !slices.Contains(all, k.hub.Type.Package) {
			all = append(all, k.hub.Type.Package)
		}
	}
	return all
}

// refuseHandWrittenRoot reports a hand-written function between the kind's own types. Those two functions must be
// generated, because they keep the annotation with the saved values.
func (s *spokePackage) refuseHandWrittenRoot(k *spoke) {
	for _, declaration := range s.pkg.Functions(functionPrefix) {
		for _, b := range k.root.bodies {
			if declaration.Name.Name == b.name {
				s.pass.Report.Addf(diag.NameClash, s.pass.Program.Position(declaration.Name.Pos()),
					"%s is generated, since %s has a hub; move what it does into the functions for the spec and status",
					b.name, k.own.Type.Name)
			}
		}
	}
}

// declared returns the public functions that the package gets.
func (s *spokePackage) declared() []*function {
	var all []*function
	for _, p := range s.pairs {
		for _, b := range p.bodies {
			if !b.isHandWritten {
				all = append(all, b.publicFunction(s.pkg))
			}
		}
	}
	return all
}

func (s *spokePackage) privateNames() map[string]bool {
	names := map[string]bool{}
	for _, p := range s.pairs {
		for _, b := range p.bodies {
			names[b.privateName()] = true
		}
	}
	return names
}
