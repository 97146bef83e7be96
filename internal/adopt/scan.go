package adopt

import (
	"bytes"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// inventory is what the project's files show. Its paths are absolute.
type inventory struct {
	// goFiles are those with a "Code generated" line.
	goFiles   []*goFile
	manifests []*yamlFile
	// handWritten holds the paths of the other Go files, and of all tests.
	handWritten []string
	// reports holds openapi-gen's lists of violations, by path.
	reports map[string]string
	// comments holds the small files that could be headers, by path.
	comments map[string]string
	// modules holds the folders of the modules that have generated Go or markers.
	modules []string
	// hasRuleMarkers holds the folders with markers for roles or webhooks.
	hasRuleMarkers map[string]bool
	// charts holds the folders with a Chart.yaml, and docsConfigs the files that set up a tool for reference pages.
	charts, docsConfigs []string
	// pages holds the reference pages that such a tool has written.
	pages []string
}

type goFile struct {
	path, tool string
	content    []byte
}

// yamlFile is a file that mentions a kind which crdsmith writes.
type yamlFile struct {
	path, text string
	// Manifest has no documents if the file is not YAML, as a chart's template is not.
	compare.Manifest
}

// largestHeader is several times any licence notice.
const largestHeader = 16 << 10

var (
	// foreignDirs hold what says nothing about this project.
	foreignDirs  = []string{"vendor", "testdata", "node_modules", "third_party"}
	manifestKind = regexp.MustCompile(`(?m)^kind: "?(CustomResourceDefinition|(Cluster)?Role|\w+WebhookConfiguration)\b`)
	ruleMarker   = regexp.MustCompile(`(?m)^\s*//\s*\+kubebuilder:(rbac|webhook)`)
)

func scan(root string) (*inventory, error) {
	found := &inventory{comments: map[string]string{}, reports: map[string]string{}, hasRuleMarkers: map[string]bool{}}
	// The slash makes the walk follow a root that is a symlink.
	top := root + string(filepath.Separator)
	err := filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == top:
			return err
		case entry.IsDir() && isForeignDir(path):
			return fs.SkipDir
		case entry.Type().IsRegular():
			return found.read(path, entry)
		}
		return nil
	})
	found.modules = sets.List(sets.New(found.modules...))
	return found, err
}

// isForeignDir takes a folder that starts with _ for the project's, as a chart's _crds is.
func isForeignDir(dir string) bool {
	name := filepath.Base(dir)
	_, err := os.Stat(filepath.Join(dir, config.FileName))
	isOwnProject := err == nil
	return name[0] == '.' || isOwnProject || slices.Contains(foreignDirs, name)
}

func (found *inventory) read(path string, entry fs.DirEntry) error {
	isJSON := filepath.Ext(path) == ".json"
	isYAML := manifest.HasExtension(path) && !isJSON
	info, err := entry.Info()
	if strings.HasSuffix(path, "_test.go") {
		found.handWritten = append(found.handWritten, path)
	}
	mayBeReport := strings.Contains(entry.Name(), "violation")
	isRead := manifest.HasExtension(path) || load.IsSource(path) || entry.Name() == "Makefile" || mayBeReport || filepath.Ext(path) == ".md"
	if err != nil || !isRead && info.Size() > largestHeader {
		return err
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	text := ownership.PlainText(content)
	found.noteShipping(path, text)
	if isReport(text) {
		found.reports[path] = text
	}
	if isYAML && manifestKind.MatchString(text) || isJSON && strings.Contains(text, ctools.VersionAnnotation) {
		parsed, err := compare.ParseManifest(text)
		if err != nil {
			parsed = compare.Manifest{}
		}
		found.manifests = append(found.manifests, &yamlFile{path: path, text: text, Manifest: parsed})
		return nil
	}
	if load.IsSource(path) {
		found.addGo(path, []byte(text))
	}
	if start := strings.TrimSpace(text); len(text) <= largestHeader && strings.IndexAny(start, "/#") == 0 {
		found.comments[path] = text
	}
	return nil
}

// toolVersion matches what a tool's binary may have after its name.
var toolVersion = regexp.MustCompile(`(-v[0-9][0-9a-z.-]*|\.exe|[.;,])+$`)

func (found *inventory) addGo(path string, content []byte) {
	tool := toolVersion.ReplaceAllString(ownership.WriterOf(content), "")
	if tool != "" {
		found.goFiles = append(found.goFiles, &goFile{path: path, tool: tool, content: content})
	} else {
		found.handWritten = append(found.handWritten, path)
	}
	hasRules := bytes.Contains(content, []byte("+kubebuilder:")) && ruleMarker.Match(content)
	if hasRules {
		found.hasRuleMarkers[filepath.Dir(path)] = true
	}
	if !slices.Contains(replacedTools, tool) && !hasRules && !bytes.Contains(content, []byte("+groupName=")) {
		return
	}
	if dir := load.ModuleRoot(filepath.Dir(path)); dir != "" {
		found.modules = append(found.modules, dir)
	}
}

// The tools that crdsmith stands in for, and crdsmith itself.
const (
	controllerGen = "controller-gen"
	deepcopyGen   = "deepcopy-gen"
	clientGen     = "client-gen"
	applyGen      = "applyconfiguration-gen"
	listerGen     = "lister-gen"
	informerGen   = "informer-gen"
	conversionGen = "conversion-gen"
	defaulterGen  = "defaulter-gen"
	registerGen   = "register-gen"
	openAPIGen    = "openapi-gen"
	crdsmith      = "crdsmith"
)

var replacedTools = []string{
	controllerGen, deepcopyGen, clientGen, applyGen, listerGen, informerGen,
	conversionGen, defaulterGen, registerGen, openAPIGen, crdsmith,
}

func (f *goFile) isBy(tool string) bool { return f.tool == tool || f.tool == crdsmith }

// imports returns import paths by the name that the file gives them.
func (f *goFile) imports() map[string]string {
	byName := map[string]string{}
	syntax, _ := parser.ParseFile(token.NewFileSet(), f.path, f.content, parser.ImportsOnly)
	for _, spec := range syntax.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		name := importPath[strings.LastIndexByte(importPath, '/')+1:]
		if spec.Name != nil && spec.Name.Name != "_" {
			name = spec.Name.Name
		}
		byName[name] = importPath
	}
	return byName
}

func (m *yamlFile) holdsOnly(test func(compare.Document) bool) bool {
	return len(m.Documents) > 0 && !slices.ContainsFunc(m.Documents, func(d compare.Document) bool { return !test(d) })
}

// hasMachineLayout reports whether it is laid out exactly as controller-gen would.
func (m *yamlFile) hasMachineLayout() bool { return output.IsMachineYAML(m.text, true) }
