package adopt

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/run/project"
)

// step is one thing that the project's scripts do, such as writing a folder of CRDs.
// Each becomes a target of the config.
type step struct {
	// output says what the step makes, such as crds, and place says where. The step's name comes from those two.
	name, output, place string
	generators          []*gen.Generator
	sources             []*source
	// named holds import paths that a pattern must spell out: those of dependencies, and
	// of shared types that get apply configurations.
	named []string
	// settings has paths relative to the root.
	settings config.Values
	// files are the files on the disk that the step stands for.
	files []string
	// leftOut holds the kinds of its sources that its files have no CRD of.
	leftOut []schema.GroupKind
	// mayBeHandWritten says that only a trial can tell whether a tool made the files.
	mayBeHandWritten bool

	trial *trial
	// withDefault holds, for each setting that was guessed, the trial before that guess.
	withDefault map[string]*trial
	fate        fate
}

// fate is what becomes of a step.
type fate int

const (
	// taken steps go into the config.
	taken fate = iota
	// heldBack steps would lose something or fail, and stand in the config as comments.
	heldBack
	// leftAlone steps turn out not to be crdsmith's to do.
	leftAlone
)

func (a *adoption) addStep(s *step) {
	s.sources = distinct(s.sources)
	a.steps = append(a.steps, s)
}

func distinct(sources []*source) []*source {
	sorted := slices.SortedFunc(slices.Values(sources), func(x, y *source) int { return strings.Compare(x.Dir, y.Dir) })
	return slices.Compact(sorted)
}

func (a *adoption) stepsThatAre(wanted fate) []*step {
	return where(a.steps, func(s *step) bool { return s.fate == wanted })
}

func (s *step) runs(g *gen.Generator) bool { return slices.Contains(s.generators, g) }

func (s *step) has(p *source) bool { return slices.Contains(s.sources, p) }

func (s *step) isFedBy(p *source) bool { return slices.ContainsFunc(s.generators, p.feeds) }

// with returns a copy that has other values for some settings.
func (s *step) with(settings config.Values) *step {
	variant := *s
	variant.settings = maps.Clone(s.settings)
	maps.Copy(variant.settings, settings)
	return &variant
}

// target returns the step as the config has it.
func (a *adoption) target(s *step) config.Target {
	values := maps.Clone(s.settings)
	defaults := project.Catalog.Defaults().Decisive()
	maps.DeleteFunc(values, func(key string, value any) bool { return reflect.DeepEqual(value, defaults[key]) })

	var only []string
	for _, name := range project.Catalog.Generators {
		if slices.ContainsFunc(s.generators, func(g *gen.Generator) bool { return g.Name == name }) {
			only = append(only, name)
		}
	}
	values["only"] = only
	patterns, excluded := a.patternsFor(s)
	if !slices.Equal(patterns, []string{"./..."}) {
		values["packages"] = patterns
	}
	if len(excluded) > 0 {
		values["exclude"] = excluded
	}
	return config.Target{Name: s.name, Values: values}
}

func (s *step) hasClients() bool { return slices.ContainsFunc(s.generators, isClient) }

func isClient(g *gen.Generator) bool { return g.IsClient }
