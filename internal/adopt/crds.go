package adopt

import (
	"cmp"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// findCRDs adds a step for each folder whose files are named after their CRDs in one way, and for
// each other file that has nothing but the project's own.
func (a *adoption) findCRDs() {
	byFolder := map[string][]*yamlFile{}
	var bundles []*yamlFile
	var templates, mixed, foreign []string
	for _, m := range a.found.manifests {
		switch isAllOwn := m.holdsOnly(a.isOwnCRD); {
		case m.isTemplate() && a.mentionsOwnCRD(m.text):
			templates = append(templates, m.path)
		case !m.isStamped() && (!isAllOwn || !m.hasMachineLayout()):
		case isAllOwn && strings.Contains(m.text, "# Source: "):
			mixed = append(mixed, m.path)
		case isAllOwn && len(m.Documents) == 1:
			byFolder[filepath.Dir(m.path)] = append(byFolder[filepath.Dir(m.path)], m)
		case isAllOwn:
			bundles = append(bundles, m)
		case len(m.Documents) == 0 || slices.ContainsFunc(m.Documents, a.isOwnCRD):
			mixed = append(mixed, m.path)
		default:
			foreign = append(foreign, m.path)
		}
	}
	// The first step is taken for the original, and the others for its copies.
	rank := func(dir string) int {
		return strings.Count(a.relative(dir), "chart") - strings.Count(a.relative(dir), "config/")
	}
	for _, dir := range slices.SortedFunc(maps.Keys(byFolder), func(x, y string) int { return cmp.Or(rank(x)-rank(y), cmp.Compare(x, y)) }) {
		a.addFolderOfCRDs(dir, byFolder[dir])
	}
	for _, m := range bundles {
		a.addCRDs(m.path, config.Values{"crd-file": a.relative(m.path)}, m)
	}
	a.leaveUncovered("CRDs in templates", templates...)
	a.leaveUncovered("CRDs among other objects, or from helm template", mixed...)
	a.leaveUncovered("CRDs whose Go types are not here", foreign...)
}

// addFolderOfCRDs takes files that have one CRD each.
func (a *adoption) addFolderOfCRDs(dir string, files []*yamlFile) {
	byPattern := map[string][]*yamlFile{}
	for _, m := range files {
		byPattern[namePatternOf(m)] = append(byPattern[namePatternOf(m)], m)
	}
	for _, pattern := range slices.Sorted(maps.Keys(byPattern)) {
		// Among names that follow no one rule, a few may fit a pattern by chance.
		isRule := strings.Contains(pattern, "{") && (pattern == gen.DefaultCRDName || !slices.ContainsFunc(files, func(m *yamlFile) bool {
			return !slices.Contains([]string{pattern, gen.DefaultCRDName}, namePatternOf(m)) && filepath.Ext(m.path) == filepath.Ext(pattern)
		}))
		if isRule {
			a.addCRDs(dir, config.Values{"crd-dir": a.relative(dir), "crd-name": pattern}, byPattern[pattern]...)
			continue
		}
		for _, m := range byPattern[pattern] {
			place := config.Values{"crd-file": a.relative(m.path)}
			if filepath.Ext(m.path) == ".json" {
				place = config.Values{"crd-dir": a.relative(dir), "crd-name": filepath.Base(m.path)}
			}
			a.addCRDs(m.path, place, m)
		}
	}
}

// namePatternOf returns a value of crd-name that gives a file's name. It has no placeholder if the name does not tell the CRD.
func namePatternOf(m *yamlFile) string {
	d, name := m.Documents[0], filepath.Base(m.path)
	stem := strings.Replace(strings.TrimSuffix(name, filepath.Ext(name)), d.Text("spec", "group"), "\x00", 1)
	for _, placeholder := range []string{"plural", "kind", "singular"} {
		if word := strings.ToLower(d.Text("spec", "names", placeholder)); word != "" && strings.Contains(stem, word) {
			return strings.Replace(strings.Replace(stem, word, "{"+placeholder+"}", 1), "\x00", "{group}", 1) + filepath.Ext(name)
		}
	}
	return name
}

// isStamped reports whether controller-gen has put its version into the file.
func (m *yamlFile) isStamped() bool { return strings.Contains(m.text, ctools.VersionAnnotation) }

var templateAction = regexp.MustCompile(`(?m)^\s*\{\{|^ {0,4}[\w./-]+: +["']?\{\{`)

// isTemplate reports whether it has an action of Helm's outside its schemas.
func (m *yamlFile) isTemplate() bool {
	return (len(m.Documents) == 0 || strings.Contains(filepath.ToSlash(m.path), "/templates/")) && templateAction.MatchString(m.text)
}

// mentionsOwnCRD goes by the text alone, which need not be YAML.
func (a *adoption) mentionsOwnCRD(text string) bool {
	return strings.Contains(text, "CustomResourceDefinition") && slices.ContainsFunc(kindsIn(a.sources), func(kind schema.GroupKind) bool {
		return strings.Contains(text, kind.Group) && regexp.MustCompile(`kind: +["']?`+kind.Kind+`\b`).MatchString(text)
	})
}

func (a *adoption) isOwnCRD(d compare.Document) bool { return len(a.sourcesOfCRD(d, a.root.Dir)) > 0 }

// sourcesOfCRD returns the package of each version. Where several have it, as a copy for
// tests does, that is the nearest to the file, and then the one with the shortest path.
func (a *adoption) sourcesOfCRD(d compare.Document, path string) []*source {
	if !d.IsCRD() {
		return nil
	}
	var sources []*source
	for _, version := range d.Items("spec", "versions") {
		candidates := where(a.sources, func(p *source) bool {
			group, name, hasGroup := p.GroupVersion()
			isVersion := hasGroup && group == d.Text("spec", "group") && name == version.Text("name")
			return isVersion && p.Type(d.Text("spec", "names", "kind")) != nil
		})
		if len(candidates) > 0 {
			sources = append(sources, slices.MaxFunc(candidates, func(x, y *source) int {
				return cmp.Or(nearness(x.Dir, path)-nearness(y.Dir, path), len(y.Dir)-len(x.Dir))
			}))
		}
	}
	return sources
}

func (a *adoption) addCRDs(place string, settings config.Values, files ...*yamlFile) {
	s := &step{output: "crds", place: place, generators: []*gen.Generator{crd.Generator}, settings: settings}
	isStamped := false
	for _, file := range files {
		s.files = append(s.files, file.path)
		for _, d := range file.Documents {
			s.sources = append(s.sources, a.sourcesOfCRD(d, file.path)...)
			isStamped = isStamped || d.At("metadata", "annotations", ctools.VersionAnnotation) != nil
			if preserves, isStated := d.At("spec", "preserveUnknownFields").(bool); isStated {
				s.settings["preserve-unknown-fields"] = &preserves
			}
		}
	}
	s.settings["omit-tool-version"] = !isStamped
	s.mayBeHandWritten = !isStamped
	a.setManifestHeader(s, "crd-header-file", files...)
	s.keepToKindsOf(files)
	a.addStep(s)
}

// crdSteps returns the steps that write CRDs, whether they are taken or held back.
func (a *adoption) crdSteps() []*step {
	return where(a.steps, func(s *step) bool { return s.runs(crd.Generator) && s.fate != leftAlone })
}

func (a *adoption) crdNames(s *step) []string {
	var names []string
	for _, m := range a.manifestsOf(s) {
		for _, d := range m.Documents {
			names = append(names, d.Name())
		}
	}
	return names
}

func (a *adoption) manifestsOf(s *step) []*yamlFile {
	return where(a.found.manifests, func(m *yamlFile) bool { return slices.Contains(s.files, m.path) })
}
