package adopt

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators/clientset"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
)

var (
	// getter matches the method that leads to a kind's client, lister or informer.
	getter = regexp.MustCompile(`(?m)^\t(\w+)\((?:namespace string)?\) (\w+)(?:Interface|NamespaceLister|Informer)$`)
	// addition matches a method that only crdsmith's clients have.
	addition = regexp.MustCompile(`\b(MutateStatus|UpgradeManagedFields)\(`)
	// configurationUse matches the name of another package's apply configuration.
	configurationUse = regexp.MustCompile(`\b(\w+)\.(\w+)ApplyConfiguration\b`)
)

const (
	builtInConfigurations = "k8s.io/client-go/applyconfigurations/"
	builtInTypes          = "k8s.io/api/"
)

// setClientOptions reads code-generator's flags back from what it made of them.
func (a *adoption) setClientOptions(s *step, files []*goFile) {
	plurals, externals := map[string]string{}, map[string]string{}
	for _, file := range files {
		if bytes.Contains(file.content, []byte(".PrefersProtobuf[")) {
			s.settings["prefers-protobuf"] = true
		}
		for _, match := range getter.FindAllSubmatch(file.content, -1) {
			plural, kind := string(match[1]), string(match[2])
			hasKind := func(p *source) bool { return p.Type(kind) != nil }
			hasGetter := bytes.Contains(file.content, []byte("type "+plural+"Getter "))
			isKind := hasGetter || slices.ContainsFunc(s.sources, hasKind)
			if isKind && plural != model.GoPlural(kind, nil) && strings.HasPrefix(plural, kind[:1]) {
				plurals[kind] = plural
			}
		}
		a.addExternals(externals, s, file)
	}
	// More methods would break a hand-written implementation of an interface.
	hasAdditions := func(file *goFile) bool { return addition.Match(file.content) }
	if s.runs(clientset.Generator) && !slices.ContainsFunc(files, hasAdditions) {
		s.settings["additions"] = false
	}
	if len(plurals) > 0 {
		s.settings["plural-exceptions"] = plurals
	}
	if len(externals) > 0 {
		s.settings["applyconfig-externals"] = externals
	}
}

func (a *adoption) addExternals(externals map[string]string, s *step, file *goFile) {
	if !file.isBy(applyGen) {
		return
	}
	imports := file.imports()
	for _, match := range configurationUse.FindAllSubmatch(file.content, -1) {
		home, name := imports[string(match[1])], string(match[2])
		dir, isOwn := a.root.DirOf(home)
		isOfStep := isOwn && slices.ContainsFunc(s.files, func(path string) bool { return filepath.Dir(path) == dir })
		if home == "" || isOfStep {
			continue
		}
		if declarer := declarerOf(name, home, s.sources); declarer != "" {
			externals[declarer+"."+name] = home
		}
	}
}

// declarerOf returns the package of the type that an apply configuration is for, or ""
// if that needs no setting or cannot be told.
func declarerOf(name, home string, apis []*source) string {
	if group, isBuiltIn := strings.CutPrefix(home, builtInConfigurations); isBuiltIn {
		if group == "meta/v1" {
			return ""
		}
		return builtInTypes + group
	}
	// Of the imports that have the type, it is the one that is most like the configuration's.
	var candidates []string
	for _, api := range apis {
		if api.Loaded == nil {
			continue
		}
		for importPath, imported := range api.Loaded.Imports {
			if imported.Types != nil && imported.Types.Scope().Lookup(name) != nil {
				candidates = append(candidates, importPath)
			}
		}
	}
	nearest, _ := suggest.Nearest(home, sets.List(sets.New(candidates...)))
	return nearest
}
