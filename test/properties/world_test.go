package properties

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobuffalo/flect"

	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

// world is a module whose sources change at random. It knows what it has written,
// and so what must be generated, without asking crdsmith.
type world struct {
	t      *testing.T
	random *rand.Rand
	dir    string
	// packages are by folder.
	packages map[string]*source
	// groups holds the API group of each folder above a version.
	groups  map[string]string
	foreign map[string]string
	log     []string
}

// source is one package: an API version with kinds, or a controller with rules.
type source struct {
	// items holds a file's worth each.
	items map[string]bool
	// tagged is the item whose file has a build constraint, if any.
	tagged                       string
	isTagged, isLinked, isBroken bool
}

func (s *source) isOutOfSight() bool { return s.tagged != "" || s.isTagged || s.isLinked || s.isBroken }

var (
	apiFolders        = []string{"api/shop/v1", "api/shop/v2", "api/farm/v1", "apis/mill/v1"}
	controllerFolders = []string{"control/one", "control/two"}
	kindNames         = []string{"Cart", "Barn", "Silo"}
	ruleNames         = []string{"pods", "jobs", "secrets"}
)

func newWorld(t *testing.T, random *rand.Rand) *world {
	return &world{
		t: t, random: random, dir: testmodule.New(t),
		packages: map[string]*source{},
		groups:   map[string]string{"api/shop": "shop.example.com", "api/farm": "farm.example.com", "apis/mill": "mill.example.com"},
		foreign:  map[string]string{},
	}
}

func (w *world) path(name string) string { return filepath.Join(w.dir, name) }

func (w *world) notef(format string, args ...any) {
	w.log = append(w.log, fmt.Sprintf(format, args...))
}

func isAPI(folder string) bool { return slices.Contains(apiFolders, folder) }

// sourceFiles returns what the user has written, by path.
func (w *world) sourceFiles() map[string]string {
	files := map[string]string{}
	for folder, s := range w.packages {
		clause := "package " + path.Base(folder) + "\n"
		add := func(name, text string, isTagged bool) {
			if isTagged || s.isTagged {
				text = "//go:build hidden\n\n" + text
			}
			files[folder+"/"+name+".go"] = goSource(text)
		}
		if isAPI(folder) {
			add("doc", "// +groupName="+w.groups[path.Dir(folder)]+"\n"+clause, false)
		}
		for item := range s.items {
			add(strings.ToLower(item), clause+w.declaration(folder, item), s.tagged == item)
		}
		if s.isBroken {
			add("broken", clause+"\nfunc broken() {\n", false)
		}
	}
	return files
}

func (w *world) declaration(folder, item string) string {
	if !isAPI(folder) {
		return fmt.Sprintf("\n// +kubebuilder:rbac:groups=%s,resources=%s,verbs=get\n", path.Base(folder), item)
	}
	markers := "+crdsmith:resource +crdsmith:rbac:role=viewer,access=read"
	if first := w.packages[path.Dir(folder)+"/v1"]; path.Base(folder) == "v1" || first == nil || !first.items[item] {
		markers += " +kubebuilder:storageversion"
	}
	return "\nimport metav1 \"k8s.io/apimachinery/pkg/apis/meta/v1\"\n\n" + fixture.Kind(item, markers)
}

// edit applies a change to the sources, and then to the disk.
func (w *world) edit(change func()) {
	before := w.sourceFiles()
	change()
	after := w.sourceFiles()
	for name := range before {
		if _, stays := after[name]; !stays {
			testmodule.Check(w.t, os.RemoveAll(w.path(name)))
		}
	}
	testmodule.Write(w.t, w.dir, after)
}

// anyPackage returns one of the packages, and adds one if there is none.
func (w *world) anyPackage() (string, *source) {
	if len(w.packages) == 0 {
		w.add()
	}
	folder := pick(w.random, slices.Sorted(maps.Keys(w.packages)))
	return folder, w.packages[folder]
}

func (w *world) itemFor(folder string) string {
	if isAPI(folder) {
		return pick(w.random, kindNames)
	}
	return pick(w.random, ruleNames)
}

func (w *world) add() {
	folder := pick(w.random, slices.Concat(apiFolders, controllerFolders))
	w.addTo(folder, w.itemFor(folder))
}

func (w *world) addTo(folder, item string) {
	w.notef("add %s to %s", item, folder)
	w.packages[folder] = cmp.Or(w.packages[folder], &source{items: map[string]bool{}})
	w.packages[folder].items[item] = true
}

// take removes an item, and returns it or "".
func (w *world) take(folder string) string {
	s := w.packages[folder]
	if len(s.items) == 0 {
		return ""
	}
	item := pick(w.random, slices.Sorted(maps.Keys(s.items)))
	w.notef("take %s from %s", item, folder)
	delete(s.items, item)
	if s.tagged == item {
		s.tagged = ""
	}
	return item
}

func (w *world) deleteItem() {
	folder, _ := w.anyPackage()
	w.take(folder)
}

func (w *world) renameItem() {
	if folder, _ := w.anyPackage(); w.take(folder) != "" {
		w.addTo(folder, w.itemFor(folder))
	}
}

func (w *world) moveKind() {
	if folder, _ := w.anyPackage(); isAPI(folder) {
		if kind := w.take(folder); kind != "" {
			w.addTo(pick(w.random, apiFolders), kind)
		}
	}
}

func (w *world) renameGroup() {
	parent := path.Dir(pick(w.random, apiFolders))
	w.groups[parent] = path.Base(parent) + pick(w.random, []string{"", "2"}) + ".example.com"
	w.notef("rename the group of %s to %s", parent, w.groups[parent])
}

// movePackage leaves the generated files behind, as a move of the sources does.
func (w *world) movePackage() {
	from, s := w.anyPackage()
	if to := pick(w.random, apiFolders); isAPI(from) && w.packages[to] == nil && !s.isLinked {
		w.notef("move %s to %s", from, to)
		w.packages[to] = s
		delete(w.packages, from)
	}
}

func (w *world) deletePackage() {
	folder, s := w.anyPackage()
	w.notef("delete %s", folder)
	w.setLinked(folder, s, false)
	delete(w.packages, folder)
	if w.random.IntN(2) == 0 {
		testmodule.Check(w.t, os.RemoveAll(w.path(folder)))
	}
}

func (w *world) hide() {
	folder, s := w.anyPackage()
	switch w.random.IntN(4) {
	case 0:
		s.isTagged = true
	case 1:
		s.isBroken = true
	case 2:
		w.setLinked(folder, s, true)
	default:
		if len(s.items) > 0 {
			s.tagged = pick(w.random, slices.Sorted(maps.Keys(s.items)))
		}
	}
	w.notef("hide %s: %+v", folder, *s)
}

func (w *world) reveal() {
	w.notef("reveal everything")
	for folder, s := range w.packages {
		w.setLinked(folder, s, false)
		*s = source{items: s.items}
	}
}

// setLinked moves a package to where no pattern looks and leaves a symlink, or back.
func (w *world) setLinked(folder string, s *source, isLinked bool) {
	visible, hidden := w.path(folder), w.path("_"+strings.ReplaceAll(folder, "/", "-"))
	switch {
	case isLinked && !s.isLinked:
		testmodule.Check(w.t, errors.Join(os.MkdirAll(visible, 0o777), os.Rename(visible, hidden), os.Symlink(hidden, visible)))
	case !isLinked && s.isLinked:
		testmodule.Check(w.t, errors.Join(os.Remove(visible), os.Rename(hidden, visible)))
	}
	s.isLinked = isLinked
}

const (
	othersCRD = "---\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata:\n  annotations:\n" +
		"    controller-gen.kubebuilder.io/version: v0.23.0\n  name: others.shop.example.com\n"
	othersRole = "---\napiVersion: rbac.authorization.k8s.io/v1\nkind: ClusterRole\nmetadata:\n  name: manager-role\nrules: []\n"
	byTool     = "// Code generated by %s. DO NOT EDIT.\n\npackage v1\n\ntype %s struct{}\n"
)

// foreignFiles lie in the output folders, and look as much like crdsmith's as they can.
var foreignFiles = map[string]string{
	"config/crd/bases/shop.example.com_others.yaml":     othersCRD,
	"config/crd/bases/kustomization.yaml":               "resources: []\n",
	"config/rbac/other.role.yaml":                       othersRole,
	"config/webhook/manifests.yaml":                     "---\nkind: ValidatingWebhookConfiguration\n",
	"pkg/client/listers/shop/v1/mock.go":                fmt.Sprintf(byTool, "mockgen", "Mock"),
	"pkg/client/listers/farm/v1/other.go":               fmt.Sprintf(byTool, "lister-gen", "Other"),
	"pkg/client/clientset/versioned/typed/shop/v1/x.go": "package v1\n\nfunc Helper() {}\n",
	"pkg/client/internal/clientutil/notes.md":           "Notes.\n",
	"third_party/v1/types.go":                           "package v1\n\ntype Copied struct{}\n",
	"third_party/v1/zz_generated.deepcopy.go":           fmt.Sprintf(byTool, "controller-gen", "copier"),
}

func (w *world) addForeign() {
	name := pick(w.random, slices.Sorted(maps.Keys(foreignFiles)))
	w.notef("add the foreign %s", name)
	w.foreign[name] = foreignFiles[name]
	testmodule.Write(w.t, w.dir, w.foreign)
}

// trace is a text that a file must have, once it has had it, while its source lives.
type trace struct{ file, text string }

// traces returns those of all sources, hidden and broken ones included.
func (w *world) traces() []trace {
	var all []trace
	for folder, s := range w.packages {
		for item := range s.items {
			if !isAPI(folder) {
				all = append(all, trace{"config/rbac/role.yaml", "- " + path.Base(folder) + "\n"}, trace{"config/rbac/role.yaml", item})
				continue
			}
			group, version, name := w.groups[path.Dir(folder)], path.Base(folder), strings.ToLower(item)
			below := path.Base(path.Dir(folder)) + "/" + version
			all = append(all,
				trace{"config/crd/bases/" + group + "_" + flect.Pluralize(name) + ".yaml", "name: " + version + "\n"},
				trace{"config/rbac/viewer.role.yaml", flect.Pluralize(name)},
				trace{folder + "/zz_generated.deepcopy.go", "*" + item + ")"},
				trace{folder + "/zz_generated.resource.go", item + "List"},
				trace{"pkg/client/listers/" + below + "/" + name + ".go", item},
				trace{"pkg/client/clientset/versioned/typed/" + below + "/" + name + ".go", item},
				trace{"pkg/client/clientset/versioned/clientset.go", "typed/" + below + `"`},
			)
		}
	}
	return all
}
