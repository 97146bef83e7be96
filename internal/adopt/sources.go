package adopt

import (
	"context"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/generators/register"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
	"github.com/crdsmith/crdsmith/markers"
)

// source is one of the project's packages with markers.
type source struct {
	*load.Package
	// module is the folder of its module.
	module string
	// isBroken says that it cannot be read in full, so that no pattern should match it by chance.
	isBroken bool
	// getsRegisterFile says that it has a group, and no registration of its own.
	getsRegisterFile bool
}

// loadSources reads each module by itself, so that one that fails costs only its own files.
func (a *adoption) loadSources(ctx context.Context) error {
	for _, dir := range a.found.modules {
		module, err := load.FindModule(dir)
		if err == nil {
			err = a.loadModule(ctx, module)
		}
		switch {
		case err == nil && dir != a.root.Dir:
			a.root.Members = append(a.root.Members, module)
		case err != nil && (dir == a.root.Dir || ctx.Err() != nil):
			return err
		case err != nil:
			cause := strings.ReplaceAll(err.Error(), a.root.Dir+string(filepath.Separator), "")
			a.leaveUncovered("a module that does not load ("+cause+")", dir)
		}
	}
	return nil
}

func (a *adoption) loadModule(ctx context.Context, module load.Module) error {
	tags, err := load.BuildTags(ctx, module.Dir, []string{load.IgnoreTag})
	if err != nil {
		return err
	}
	// With nothing requested, no package's mistakes end the load. The trials report them.
	listings, err := load.List(ctx, load.Request{
		Module: module, Whole: module.Everything(), Tags: tags, Report: &diag.List{},
		Outputs: a.outputsBesideTypes(),
	})
	if err != nil {
		return err
	}
	vocabulary, err := markerset.New()
	if err != nil {
		return err
	}
	report := &diag.List{}
	prog := load.Parse(listings, vocabulary, []*diag.List{report})[0].Check(listings[0])
	for _, finding := range report.Sorted() {
		if finding.Severity == diag.Error && a.found.hasRuleMarkers[filepath.Dir(finding.Pos.Filename)] {
			a.unreadable = append(a.unreadable, finding)
		}
	}
	for _, p := range prog.Listing.Roots {
		a.sources = append(a.sources, &source{
			Package:          p,
			module:           module.Dir,
			isBroken:         !slices.Contains(prog.Roots, p),
			getsRegisterFile: model.GetsRegisterFile(wire.NewSet(prog), p),
		})
	}
	for _, importPath := range slices.Sorted(maps.Keys(prog.Failures)) {
		if dir, isOwn := module.DirOf(importPath); isOwn && prog.Failures[importPath] != load.AllExcluded {
			p := &load.Package{Path: importPath, Dir: dir}
			a.sources = append(a.sources, &source{Package: p, module: module.Dir, isBroken: true})
			if a.found.hasRuleMarkers[dir] {
				a.unreadable = append(a.unreadable, diag.New(diag.BadPackage, token.Position{Filename: dir}, "%s", prog.Failures[importPath]))
			}
		}
	}
	return nil
}

// outputsBesideTypes keeps the load from taking what a step replaces for the user's own declarations.
func (a *adoption) outputsBesideTypes() []load.Output {
	var outputs []load.Output
	for _, kind := range besideKinds {
		names := sets.New(kind.file)
		for _, file := range where(a.found.goFiles, kind.holds) {
			names.Insert(filepath.Base(file.path))
		}
		for _, name := range sets.List(names) {
			outputs = append(outputs, load.Output{Name: name, Markers: kind.generator.Markers})
		}
	}
	return outputs
}

// feeds reports whether the package would add to a generator's output.
func (s *source) feeds(g *gen.Generator) bool {
	switch {
	case isClient(g):
		isInternal := s.Checked() && schema.IsInternalVersion(s.Package)
		return s.HasTypeMarked(markers.Genclient, markers.Resource) && !isInternal
	case g == crd.Generator:
		return s.Checked() && schema.MayHoldCRDs(s.Package) && slices.ContainsFunc(s.Types, (*load.Type).IsKind)
	case g == register.Generator:
		return s.getsRegisterFile
	}
	turnsOn := func(m *load.Marker) bool { return !strings.HasSuffix(m.Text, "=false") }
	return len(load.Markers(s.Comments).All(g.Markers...).Where(turnsOn)) > 0
}

// where returns the items that pass a test.
func where[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
}

func (a *adoption) sourceWhere(test func(*source) bool) *source {
	if i := slices.IndexFunc(a.sources, test); i >= 0 {
		return a.sources[i]
	}
	return nil
}

// nearness is the length of the folder that two paths have in common.
func nearness(path, other string) int { return len(commonAncestor(path, other)) }

func commonAncestor(dir, other string) string {
	for !load.Within(dir, other) && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	return dir
}
