package adopt

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// findCRDs adds a step for each folder of CRDs under controller-gen's names, and for
// each other file that has nothing but the project's own.
func (a *adoption) findCRDs() {
	byFolder := map[string][]*yamlFile{}
	var copies, foreign []string
	for _, m := range a.found.manifests {
		switch isAllOwn := m.holdsOnly(a.isOwnCRD); {
		case !m.isStamped() && (!isAllOwn || !m.hasMachineLayout()):
		case isAllOwn && len(m.Documents) == 1 && filepath.Base(m.path) == fileNameOf(m.Documents[0]):
			byFolder[filepath.Dir(m.path)] = append(byFolder[filepath.Dir(m.path)], m)
		case isAllOwn:
			a.addCRDs("crd-file", m.path, m)
		case len(m.Documents) == 0 || slices.ContainsFunc(m.Documents, a.isOwnCRD):
			copies = append(copies, m.path)
		default:
			foreign = append(foreign, m.path)
		}
	}
	// The first folder joins the project's other steps, and a chart's is only a copy.
	dirs := slices.Sorted(maps.Keys(byFolder))
	isChart := func(dir string) bool { return strings.Contains(a.relative(dir), "chart") }
	for _, dir := range slices.Concat(slices.DeleteFunc(slices.Clone(dirs), isChart), where(dirs, isChart)) {
		a.addCRDs("crd-dir", dir, byFolder[dir]...)
	}
	a.leaveUncovered("CRDs in templates or among other objects", copies...)
	a.leaveUncovered("CRDs as JSON", a.found.jsonCRDs...)
	a.leaveUncovered("CRDs whose Go types are not here", foreign...)
}

// isStamped reports whether controller-gen has put its version into the file.
func (m *yamlFile) isStamped() bool { return strings.Contains(m.text, ctools.VersionAnnotation+":") }

func fileNameOf(d compare.Document) string {
	return d.Text("spec", "group") + "_" + d.Text("spec", "names", "plural") + ".yaml"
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

func (a *adoption) addCRDs(key, path string, files ...*yamlFile) {
	s := &step{
		name:       a.nameFor("crds", path),
		generators: []*gen.Generator{crd.Generator},
		settings:   config.Values{key: a.relative(path)},
	}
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
	a.addStep(s)
}

// releaseNumber in a path marks a copy that is to stay as it was released.
var releaseNumber = regexp.MustCompile(`[0-9]+\.[0-9]+`)

// leaveCopies takes out each step whose CRDs all come out at least as well in other
// steps, and one of them better. Such files are edited copies or older releases.
func (a *adoption) leaveCopies() {
	var copies []*step
	steps := where(a.steps, func(s *step) bool { return s.runs(crd.Generator) && s.fate != leftAlone })
	for _, s := range steps {
		hasOwn, hasWorse := false, false
		for _, name := range a.crdNames(s) {
			best := math.MaxInt
			for _, other := range steps {
				if other != s && slices.Contains(a.crdNames(other), name) {
					best = min(best, other.trial.distanceOf(name))
				}
			}
			hasOwn = hasOwn || s.trial.distanceOf(name) < best
			hasWorse = hasWorse || s.trial.distanceOf(name) > best || releaseNumber.MatchString(a.relative(s.files[0]))
		}
		if hasWorse && !hasOwn {
			copies = append(copies, s)
		}
	}
	for _, s := range copies {
		s.fate = leftAlone
		a.leaveUncovered("copies of CRDs that were edited, or are older", s.files...)
	}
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

// findExistingCRDs names the hand-written CRDs of the project's kinds, unless a kind has
// several that differ.
func (a *adoption) findExistingCRDs() {
	var generated []string
	for _, s := range a.steps {
		if s.runs(crd.Generator) && s.fate != leftAlone {
			generated = append(generated, a.crdNames(s)...)
		}
	}
	all := crdfile.Set{}
	var paths []string
	for _, m := range a.found.manifests {
		own := crdfile.Set{}
		isReadable := own.Add(m.path, []byte(m.text)) == nil && len(own) > 0
		isGenerated := slices.ContainsFunc(generated, func(name string) bool { return own[name].Pos.Line > 0 })
		if !isReadable || isGenerated || m.isStamped() || !slices.ContainsFunc(m.Documents, a.isOwnCRD) {
			continue
		}
		paths = append(paths, m.path)
		if all.Merge(own) != nil {
			a.notes = append(a.notes, fmt.Sprintf("The hand-written CRDs in %s disagree. Name the right ones "+
				"under existing-crds, to have the Go checked against them.", a.summary(paths)))
			return
		}
	}
	for _, path := range paths {
		named, _ := a.common["existing-crds"].([]string)
		a.common["existing-crds"] = append(named, a.relative(path))
	}
}
