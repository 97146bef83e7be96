package adopt

import (
	"bytes"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators/openapi"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/run/project"
)

const modelNamesFile = "zz_generated.model_name.go"

var (
	// definitionKey matches an entry of GetOpenAPIDefinitions, with the import path or the qualifier of its type.
	definitionKey = regexp.MustCompile(`(?m)^\t\t(?:"(\S+)\.\w+"|(?:(\w+)\.)?\w+\{\}\.OpenAPIModelName\(\)): `)
	// violationLine matches a line of openapi-gen's report, with its package.
	violationLine = regexp.MustCompile(`(?m)^API rule violation: \w+,([^,]+),.*\n?`)
)

// findOpenAPI adds a step for each package of definitions.
func (a *adoption) findOpenAPI() {
	for _, file := range a.found.goFiles {
		if file.isBy(openAPIGen) && bytes.Contains(file.content, []byte("\nfunc GetOpenAPIDefinitions(")) {
			a.addOpenAPI(file)
		}
	}
}

func (a *adoption) addOpenAPI(definitions *goFile) {
	dir := filepath.Dir(definitions.path)
	s := &step{
		output:     "openapi",
		place:      dir,
		generators: []*gen.Generator{openapi.Generator},
		settings:   config.Values{"openapi-dir": a.relative(dir), "openapi-file": filepath.Base(definitions.path)},
	}
	described := a.describedIn(definitions)
	always := openapi.Generator.Needs(&gen.Target{Config: project.Catalog.Defaults()}).Packages
	var more []string
	for _, importPath := range described {
		if own := a.sourceAt(importPath); own != nil && (own.isBroken || own.feeds(openapi.Generator)) {
			s.sources = append(s.sources, own)
		} else if !slices.Contains(always, importPath) {
			more = append(more, importPath)
		}
	}
	if len(more) > 0 {
		s.settings["openapi-packages"] = more
	}
	if len(s.sources) == 0 || !a.canDescribe(s) {
		return
	}

	files := append([]*goFile{definitions}, where(a.found.goFiles, func(file *goFile) bool {
		return filepath.Base(file.path) == modelNamesFile && file.isBy(openAPIGen) && s.has(a.sourceOf(file))
	})...)
	for _, file := range files {
		s.files = append(s.files, file.path)
	}
	if report := a.reportOn(described); report != "" {
		s.settings["openapi-report"] = a.relative(report)
		s.files = append(s.files, report)
	}
	a.setGoHeader(s, files)
	a.addStep(s)
}

// onlyDescribed returns the settings with which a step describes the packages that its file does, and no others.
func (a *adoption) onlyDescribed(s *step) config.Values {
	definitions := where(a.found.goFiles, func(file *goFile) bool { return file.path == s.files[0] })[0]
	others := where(a.describedIn(definitions), func(importPath string) bool { return !s.has(a.sourceAt(importPath)) })
	if len(others) == 0 {
		return nil
	}
	return config.Values{"openapi-packages": others}
}

// describedIn returns the packages whose types have a definition.
func (a *adoption) describedIn(definitions *goFile) []string {
	imports := definitions.imports()
	imports[""] = a.root.PathOf(filepath.Dir(definitions.path))
	var described []string
	for _, key := range definitionKey.FindAllSubmatch(definitions.content, -1) {
		importPath := string(key[1])
		if importPath == "" {
			importPath = imports[string(key[2])]
		}
		described = append(described, importPath)
	}
	return sets.List(sets.New(described...))
}

// canDescribe reports whether a config accepts the step's settings. Not every folder is allowed in them.
func (a *adoption) canDescribe(s *step) bool {
	text, err := project.Catalog.Marshal(s.settings)
	_, problems := project.Catalog.Parse(a.configPath(), text)
	return err == nil && len(problems) == 0
}

// reportOn returns a report that no step has yet and that is about no other packages, or "".
func (a *adoption) reportOn(described []string) string {
	for _, path := range slices.Sorted(maps.Keys(a.found.reports)) {
		isTaken := slices.ContainsFunc(a.steps, func(s *step) bool { return slices.Contains(s.files, path) })
		lines := violationLine.FindAllStringSubmatch(a.found.reports[path], -1)
		isAboutOthers := slices.ContainsFunc(lines, func(line []string) bool { return !slices.Contains(described, line[1]) })
		if !isTaken && !isAboutOthers {
			return path
		}
	}
	return ""
}

func isReport(text string) bool {
	return strings.HasPrefix(text, "API rule") && strings.TrimSpace(violationLine.ReplaceAllString(text, "")) == ""
}
