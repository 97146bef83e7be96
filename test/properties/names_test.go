package properties

import (
	"fmt"
	"go/scanner"
	"go/token"
	"math/rand/v2"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

// TestGoThatIsGeneratedCompiles names kinds, fields, packages and groups after the
// identifiers in generated code. A run may refuse them, at a line of the user's.
func TestGoThatIsGeneratedCompiles(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs client-go compiled")
	}
	dir := testmodule.New(t)
	generated := generateInto(t, dir, plainAPI.files(), nil)
	compiled := compileDependencies(t, dir)
	words := harvest(generated)

	var tried, checked atomic.Int64
	t.Cleanup(func() {
		t.Logf("%d of %d modules were generated and type-checked", checked.Load(), tried.Load())
		if checked.Load() < tried.Load()/2 {
			t.Error("most were refused, so the test shows little")
		}
	})
	forSeeds(t, 80, 0, func(t *testing.T, random *rand.Rand) {
		// The user's own code has to compile.
		sources := words.draw(random).files()
		for compiled.typeCheck(sources) != nil {
			sources = words.draw(random).files()
		}
		tried.Add(1)
		var only []string
		if random.IntN(8) == 0 {
			only = pick(random, [][]string{{"client", "lister"}, {"deepcopy", "client", "fake"}, {"deepcopy", "apply"}})
		}
		all := generateInto(t, testmodule.New(t), sources, only)
		if all == nil {
			return
		}
		checked.Add(1)
		if err := compiled.typeCheck(all); err != nil {
			t.Errorf("%v\nfrom:\n%v", err, sources)
		}
	})
}

// generateInto returns all files of the module afterwards, or nil if the run was refused.
func generateInto(t *testing.T, dir string, sources map[string]string, only []string) map[string]string {
	testmodule.Write(t, dir, sources)
	result := generate(t, generators.Config{Dir: dir, Only: only, Lenient: true})
	for _, d := range result.Diagnostics {
		name, _ := filepath.Rel(dir, d.File)
		if d.Severity == "error" && (sources[filepath.ToSlash(name)] == "" || d.Line == 0) {
			t.Errorf("this is not at a line of the user's: %v\nfrom:\n%v", d, sources)
		}
	}
	if result.Err() != nil {
		t.Log(result.Err())
		return nil
	}
	testmodule.Check(t, result.Write(t.Context()))
	return testmodule.Read(t, dir)
}

// api is a module's names.
type api struct {
	group, parent, version string
	// shared is the name of a package without markers, whose types the kinds use.
	shared string
	// kinds each have the fields kindFields, and a spec with specFields.
	kinds, kindFields, specFields []string
	// part is a struct in every spec, and helper a variable beside the kinds.
	part, helper string
}

// The plain names, which harvest takes out of identifiers again.
const (
	plainKind  = "Widget"
	plainField = "Size"
)

var plainAPI = api{
	group: "demo", parent: "api", version: "v1", shared: "common",
	kinds: []string{plainKind}, specFields: []string{plainField}, part: "Part", helper: "helper",
}

var fieldTypes = []string{
	"*int32", "[]%[1]s", "map[string][]other.Item", "*other.Item", "[]other.Word", "other.Words", "%[1]s", "map[string]%[1]s",
}

func (a api) files() map[string]string {
	fields := func(names []string, offset int) []string {
		var lines []string
		for i, name := range names {
			goType := strings.ReplaceAll(fieldTypes[(i+offset)%len(fieldTypes)], "%[1]s", a.part)
			lines = append(lines, fmt.Sprintf(`%s %s 'json:"field%d,omitempty"'`, name, goType, i))
		}
		return lines
	}
	declarations := []string{
		fmt.Sprintf("// +groupName=%s.example.com\npackage %s", strings.ToLower(a.group), a.version),
		fmt.Sprintf("import meta_ %q\nimport other %q", load.MetaV1, testmodule.Path+"/shared/"+a.shared),
		fmt.Sprintf("var %s other.Item", a.helper),
		fmt.Sprintf(`type %s struct { Items []other.Item 'json:"items,omitempty"' }`, a.part),
	}
	for i, kind := range a.kinds {
		spec := fmt.Sprint("Body", i)
		own := append(fields(a.kindFields, i), `Spec_ `+spec+` 'json:"spec"'`, `Status `+spec+` 'json:"status"'`)
		declarations = append(declarations,
			strings.ReplaceAll(fixture.Kind(kind, "+crdsmith:resource", own...), "metav1.", "meta_."),
			fmt.Sprintf("type %s struct {\n%s\n}", spec, strings.Join(fields(a.specFields, len(kind)), "\n")),
		)
	}
	const sharedTypes = "\n\ntype Word string\n\ntype Words []Word\n\ntype Item struct { Words []Word 'json:\"words\"' }\n"
	return map[string]string{
		path.Join(a.parent, a.version, "types.go"): goSource(strings.Join(declarations, "\n\n")),
		path.Join("shared", a.shared, "types.go"):  goSource("package " + a.shared + sharedTypes),
	}
}

// vocabulary holds what generated code is made of.
type vocabulary struct {
	// aroundKind and aroundField hold the plain name with parts of what stands
	// around it in an identifier, such as NewWidget or WidgetNamespace.
	aroundKind, aroundField []string
	// exported and lower hold the other identifiers.
	exported, lower []string
}

var camelWord = regexp.MustCompile(`[A-Z]+[a-z0-9]*|[a-z0-9]+`)

func harvest(files map[string]string) vocabulary {
	var v vocabulary
	for name, content := range files {
		// The shipped packages are the same for all input, and would drown the rest.
		if path.Ext(name) != ".go" || strings.HasPrefix(name, "pkg/client/internal/") {
			continue
		}
		v.lower = append(v.lower, strings.Split(strings.TrimSuffix(name, ".go"), "/")...)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile("", -1, len(content)), []byte(content), nil, 0)
		for _, tok, text := s.Scan(); tok != token.EOF; _, tok, text = s.Scan() {
			if tok == token.IDENT && text != "_" {
				v.add(text)
			}
		}
	}
	v.lower = slices.DeleteFunc(v.lower, func(word string) bool { return !token.IsIdentifier(word) })
	return vocabulary{sets.List(sets.New(v.aroundKind...)), sets.List(sets.New(v.aroundField...)), sets.List(sets.New(v.exported...)), sets.List(sets.New(v.lower...))}
}

func (v *vocabulary) add(identifier string) {
	exported := strings.ToUpper(identifier[:1]) + identifier[1:]
	words := camelWord.FindAllString(exported, -1)
	for from := range words {
		for to := from + 1; to <= len(words); to++ {
			switch part := strings.Join(words[from:to], ""); {
			case strings.Contains(part, plainKind):
				v.aroundKind = append(v.aroundKind, part)
			case strings.Contains(part, plainField):
				v.aroundField = append(v.aroundField, part)
			}
		}
	}
	// A kind's plural is a name too.
	v.exported = append(v.exported, exported, strings.TrimSuffix(exported, "s"))
	if identifier != exported {
		v.lower = append(v.lower, identifier)
	}
}

// draw changes only some of the plain names, or nearly every module would be refused.
func (v vocabulary) draw(random *rand.Rand) api {
	a := plainAPI
	for _, name := range []*string{&a.group, &a.parent, &a.version, &a.shared, &a.helper} {
		if random.IntN(3) == 0 {
			*name = pick(random, v.lower)
		}
	}
	a.part = pick(random, pick(random, [][]string{v.aroundKind, v.exported}))
	a.kinds = []string{plainKind, pick(random, v.aroundKind), pick(random, v.aroundKind), pick(random, v.exported)}
	a.kindFields = []string{pick(random, v.exported), pick(random, v.exported)}
	a.specFields = []string{plainField, pick(random, v.aroundField), pick(random, v.exported), pick(random, v.exported)}
	return a
}
