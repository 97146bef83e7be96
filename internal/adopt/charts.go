package adopt

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// init does not turn the helm generator on, since it cannot render a chart to prove anything. But it
// can say which objects would come out under another name, before the user deletes any template.

// The lines by which an object is known in a template, which is not YAML until it is rendered.
var (
	kindLine = regexp.MustCompile(`(?m)^kind: +["']?(\w+)`)
	nameLine = regexp.MustCompile(`(?m)^ {1,4}name: +(.*\S)`)
)

// chartNames holds what a chart calls its objects, by kind.
type chartNames map[string][]string

// namesIn reads the files of a chart that have a CRD, a role or a webhook configuration.
func (a *adoption) namesIn(chart string) chartNames {
	names := chartNames{}
	for _, m := range where(a.found.manifests, func(m *yamlFile) bool { return load.Within(chart, m.path) }) {
		for _, document := range manifest.Split(m.path, []byte(m.text)) {
			if kind, name := kindLine.FindStringSubmatch(document.Text), nameLine.FindStringSubmatch(document.Text); kind != nil && name != nil {
				names[kind[1]] = append(names[kind[1]], strings.Trim(name[1], `"'`))
			}
		}
	}
	return names
}

// has allows for the release's own name, which a chart puts before that of a role or webhook configuration.
func (c chartNames) has(d compare.Document) bool {
	return slices.ContainsFunc(c[d.Kind()], func(name string) bool { return name == d.Name() || strings.HasSuffix(name, "}}-"+d.Name()) })
}

// unmatchedObjects lists, by chart, the objects that the helm generator would write and that the chart has under no such name.
// A step's objects are taken to belong to the charts that have any of them, or else to the nearest with their kind.
func (a *adoption) unmatchedObjects() map[string][]string {
	names := map[string]chartNames{}
	for _, chart := range a.found.charts {
		names[chart] = a.namesIn(chart)
	}
	unmatched := map[string][]string{}
	for _, s := range where(a.steps, func(s *step) bool { return s.fate != leftAlone }) {
		var objects []compare.Document
		for _, m := range a.manifestsOf(s) {
			objects = append(objects, m.Documents...)
		}
		candidates := where(a.found.charts, func(chart string) bool { return len(objects) > 0 && len(names[chart][objects[0].Kind()]) > 0 })
		charts := where(candidates, func(chart string) bool { return slices.ContainsFunc(objects, names[chart].has) })
		if len(charts) == 0 && len(candidates) > 0 {
			charts = []string{slices.MaxFunc(candidates, func(x, y string) int { return nearness(x, s.place) - nearness(y, s.place) })}
		}
		for _, chart := range charts {
			for _, d := range where(objects, func(d compare.Document) bool { return !names[chart].has(d) }) {
				unmatched[chart] = sets.List(sets.New(unmatched[chart]...).Insert(whyUnmatched(d, names[chart][d.Kind()])))
			}
		}
	}
	return unmatched
}

func whyUnmatched(d compare.Document, inChart []string) string {
	switch {
	case d.IsCRD():
		return d.Name() + " would be new; exclude-kinds leaves it out"
	case len(inChart) == 0:
		return d.Kind() + " " + d.Name() + " would be new"
	}
	return d.Kind() + " " + d.Name() + " needs its name from helm-templates; the chart has " + strings.Join(atMost(mostPaths, inChart), ", ")
}
