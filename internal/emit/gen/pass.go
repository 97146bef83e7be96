package gen

import (
	"io/fs"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Pass is one generator's view of a run. It must change nothing that it reaches.
type Pass struct {
	*Target
	*model.Model
	// Roots are the packages to generate for. A partial run has those of a whole
	// one here, and then keeps only the jobs that its own packages have a part in.
	Roots []*load.Package
	// RoleRoots takes the place of Roots for a role. It is given the setting that names the role, or "".
	RoleRoots func(nameKey string) []*load.Package

	Report *diag.List
	// Emit adds files. They are rendered concurrently, and only if no finding is fatal.
	Emit func(jobs ...output.Job)
	// Header returns the text of a header or template file that the generator's options name,
	// and GoHeader is the top of every Go file.
	Header   func(path string) string
	GoHeader gocode.Header
	// Inspect returns a folder with files that the generator looks at and does not write, such as a chart.
	// It must reach the disk in no other way, or the cache would hide a change.
	Inspect func(dir string) fs.FS

	// Generator is the generator that runs.
	Generator *Generator
	// ResultOf returns the Result of a generator that this one requires, for this one's
	// Roots. Each is computed once, when it is first asked for.
	ResultOf func(*Generator) any
}

// IndexPass is a client generator's view of the whole family.
type IndexPass struct {
	*model.Index
	Emit     func(jobs ...output.Job)
	GoHeader gocode.Header
}

// Result returns the Result of the generator that runs.
func (p *Pass) Result() any { return p.ResultOf(p.Generator) }

// Described returns the project's own CRDs in the packages to generate for, whether they come from markers or from files.
func (p *Pass) Described() []*schema.CRD { return p.CRDsFrom(schema.FromMarkers, schema.FromFile) }

// CRDsFrom returns the CRDs of the packages to generate for that have one of the origins.
func (p *Pass) CRDsFrom(origins ...schema.Origin) []*schema.CRD {
	isRoot := sets.New[string]()
	for _, root := range p.Roots {
		isRoot.Insert(root.Path)
	}
	return slices.DeleteFunc(slices.Clone(p.CRDs), func(crd *schema.CRD) bool {
		return !slices.Contains(origins, crd.Origin) || !isRoot.HasAny(crd.Sources()...)
	})
}

// JobsOf is ResultOf for a generator whose result is its files.
func (p *Pass) JobsOf(g *Generator) []output.Job { return p.ResultOf(g).([]output.Job) }

// ManifestsOf is ResultOf for the crd generator.
func (p *Pass) ManifestsOf(g *Generator) []Manifest { return p.ResultOf(g).([]Manifest) }

// RoleNameKey is the setting that names the role of +kubebuilder:rbac markers.
const RoleNameKey = "role-name"
