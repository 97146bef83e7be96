package adopt

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators/applyconfig"
	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/generators/openapi"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
)

// upstreamDefault is a setting whose default is safer in crdsmith than in the tool that it replaces.
// Switching must change nothing, so a step gets the tool's value if its files come closer with that.
type upstreamDefault struct {
	generator *gen.Generator
	key       string
	value     any
	// protection says what crdsmith's default would do.
	protection string
	// place finds the field in a phrase about a difference. It may be nil.
	place *regexp.Regexp
}

var upstreamDefaults = []upstreamDefault{
	{
		crd.Generator, "go-bounds", false,
		"the server would refuse values that Go cannot decode, one of which fails every List",
		regexp.MustCompile(`^\S+ (\.\S+) `),
	},
	{
		crd.Generator, "embedded-object-meta", false,
		"the server would keep labels and annotations that it now drops",
		regexp.MustCompile(`^the field \S+ (\.\S+)\.labels$`),
	},
	{
		applyconfig.Generator, "builders", model.LocalBuilders,
		"applying a part of a struct would not send zeros that overwrite another manager's fields",
		regexp.MustCompile(`^the type of (\w+\.With\w+):`),
	},
	{
		openapi.Generator, "openapi-referenced", false,
		"every reference would lead to a definition, as an API server needs",
		nil,
	},
}

func (d upstreamDefault) guess(a *adoption, s *step) config.Values {
	if !s.runs(d.generator) || len(s.trial.errors)+len(s.trial.differences)+len(s.trial.added) == 0 {
		return nil
	}
	settings := config.Values{d.key: d.value}
	if d.generator == openapi.Generator {
		maps.Copy(settings, a.onlyDescribed(s))
	}
	return settings
}

// placesIn returns the fields that a trial's differences are about.
func (d upstreamDefault) placesIn(t *trial) []string {
	if d.place == nil {
		return nil
	}
	var places []string
	for _, difference := range slices.Concat(slices.Collect(maps.Values(t.differences)), slices.Collect(maps.Values(t.byObject))) {
		for _, phrase := range slices.Concat(difference.Lost, difference.Gained) {
			if match := d.place.FindStringSubmatch(phrase); match != nil {
				places = append(places, match[1])
			}
		}
	}
	return sets.List(sets.New(places...))
}

// protections says, for each of these settings in the config, what the user gains by removing it.
func (a *adoption) protections() []string {
	var lines []string
	for _, d := range upstreamDefaults {
		steps := where(a.stepsThatAre(taken), func(s *step) bool { return s.withDefault[d.key] != nil })
		if len(steps) == 0 {
			continue
		}
		var places []string
		for _, s := range steps {
			remaining := d.placesIn(s.trial)
			isCured := func(place string) bool { return !slices.Contains(remaining, place) }
			places = sets.List(sets.New(places...).Insert(where(d.placesIn(s.withDefault[d.key]), isCured)...))
		}
		line := fmt.Sprintf("If you remove \"%s: %v\", %s", d.key, d.value, d.protection)
		if len(places) > 0 {
			line += ": " + strings.Join(atMost(mostPaths, places), ", ")
		}
		lines = append(lines, line)
	}
	if slices.ContainsFunc(a.stepsThatAre(taken), func(s *step) bool { return s.settings["additions"] == false }) {
		lines = append(lines, `If you remove "additions: false", the clients get PatchStatus, MutateStatus and the other methods of docs/reference/clients.md`)
	}
	return lines
}
