package parity

import (
	"encoding/json"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/yaml"
)

var repositories = flag.Int("repositories", 6, "how many random repositories to run init on")

// Each repository comes from randomrepository_test.go. What it has before and after is listed here, with none of init's own code.
func TestInitWithExit0LosesAndGainsNothing(t *testing.T) {
	var complete atomic.Int64
	t.Run("all", func(t *testing.T) {
		for seed := range *repositories {
			t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
				t.Parallel()
				repository := newRandomRepository(t, rand.New(rand.NewPCG(uint64(seed), 31)))
				if switchOver(t, repository) {
					complete.Add(1)
				}
			})
		}
	})
	t.Logf("init exited 0 in %d of %d repositories", complete.Load(), *repositories)
}

// switchOver reports whether init has exited with 0.
func switchOver(t *testing.T, r *randomRepository) bool {
	before := inventoryOf(t, r.dir)
	report, state, err := Run(r.dir, []string{Tool("crdsmith"), "init"})
	if state.ExitCode() == 1 && r.isOutOfDate {
		return false
	} else if err != nil {
		t.Fatalf("init gives up on files that are up to date: %v\nafter:\n%s", err, strings.Join(r.steps, "\n"))
	}
	run(t, r.dir, Tool("crdsmith"), "generate")
	run(t, r.dir, Tool("crdsmith"), "verify")

	after := inventoryOf(t, r.dir)
	lost, gained := sets.List(before.Difference(after)), slices.DeleteFunc(sets.List(after.Difference(before)), isDocumentedGain.MatchString)
	if len(lost)+len(gained) > 0 {
		t.Errorf("lost:\n%s\ngained:\n%s\nafter:\n%s\n%s%s",
			strings.Join(lost, "\n"), strings.Join(gained, "\n"), strings.Join(r.steps, "\n"), report, tree(t, r.dir)["crdsmith.yaml"])
	}
	if strings.Contains(report, "Not covered") && !r.isOutOfDate {
		t.Errorf("a step stays:\n%s\nafter:\n%s", report, strings.Join(r.steps, "\n"))
	}

	// A controller that is written later must reach a role.
	r.write("later/controller.go", controllerSource("later", "laterthings"))
	run(t, r.dir, Tool("crdsmith"), "generate")
	isLaterRule := func(entry string) bool { return strings.Contains(entry, "laterthings") }
	if r.hasRole && !slices.ContainsFunc(inventoryOf(t, r.dir).UnsortedList(), isLaterRule) {
		t.Errorf("no role has the rule of a new package:\n%s", tree(t, r.dir)["crdsmith.yaml"])
	}
	return true
}

// isDocumentedGain matches what docs/reference/init.md says that every project gets.
var isDocumentedGain = regexp.MustCompile(`^file (crdsmith\.(yaml|lock)|hack/header.*)$` +
	`|^(file|declaration) \S*internal/(crdsmith/)?(clientutil|fakeutil|merge)[/ ]` +
	`|^declaration \S+/applyconfiguration/\S+ Extract\w+$` +
	`|^declaration \S+/versioned/fake (NewClientset|NewStrictClientset|Clientset.SetStatusSubresource)$`)

// inventoryOf returns a line for each file, each object with all its content, and each declaration that others can use.
func inventoryOf(t *testing.T, dir string) sets.Set[string] {
	inventory := sets.New[string]()
	for name, content := range tree(t, dir) {
		inventory.Insert("file " + name)
		switch {
		case name == "crdsmith.yaml":
		case path.Ext(name) == ".yaml" || path.Ext(name) == ".json":
			for document := range strings.SplitSeq("\n"+content, "\n---\n") {
				var object map[string]any
				check(t, yaml.Unmarshal([]byte(document), &object))
				canonical, err := json.Marshal(object)
				check(t, err)
				if object != nil {
					inventory.Insert("object " + name + " " + string(canonical))
				}
			}
		case path.Ext(name) == ".go":
			for _, declared := range namesIn(t, content) {
				isPrivate := !ast.IsExported(declared) || !ast.IsExported(declared[strings.IndexByte(declared, '.')+1:])
				if !isPrivate || !strings.Contains(name, "client") {
					inventory.Insert("declaration " + path.Dir(name) + " " + declared)
				}
			}
		}
	}
	return inventory
}

// namesIn returns a file's types, values and functions, and its methods as Type.Method.
func namesIn(t *testing.T, source string) []string {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	check(t, err)
	var names []string
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Body = nil; node.Recv == nil {
				names = append(names, node.Name.Name)
			} else {
				names = append(names, strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*")+"."+node.Name.Name)
			}
		case *ast.ValueSpec:
			names = append(names, node.Names[0].Name)
		case *ast.TypeSpec:
			names = append(names, node.Name.Name)
			if methods, isInterface := node.Type.(*ast.InterfaceType); isInterface {
				for _, method := range methods.Methods.List {
					for _, name := range method.Names {
						names = append(names, node.Name.Name+"."+name.Name)
					}
				}
			}
		}
	}
	return names
}
