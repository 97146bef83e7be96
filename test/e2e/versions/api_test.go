package versions

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
)

// shape is what a field holds.
type shape int

const (
	text shape = iota
	number
	boolean
	words
	// span is a time that some versions have as text and others as seconds, so it takes hand-written functions.
	span
	// unknown is a field that no version declares. A version has it by preserving unknown fields.
	unknown
	// The rest have fields of their own.
	plainStruct
	optionalStruct
	list
	dictionary
)

// field is one value of an API, in whichever versions have it.
type field struct {
	id       string
	shape    shape
	parent   *field
	children []*field
	// in holds its name in each version that has it. A name such as box.size is inside a struct of that version alone.
	in map[string]string

	// The default is the same in every version.
	defaultValue string
	isPointer    bool
	// These name versions: one with a maximum, and one in which the field is immutable.
	boundedIn, immutableIn string
	// keyedIn holds the versions that declare a list's keys, and textIn those that have a span as text.
	keyedIn, textIn map[string]bool
}

const (
	maximum = 5
	// itemKey is the field by which the test tells a list's items apart, whether or not a schema does.
	itemKey = "index"
)

// api is a kind in one release.
type api struct {
	kind        string
	versions    []string
	hub, stored string
	root        *field
	byID        map[string]*field
	*rand.Rand
}

func (a *api) oneIn(n int) bool { return a.IntN(n) == 0 }

func pick[T any](a *api, choices ...T) T { return choices[a.IntN(len(choices))] }

var versionNames = []string{"v1alpha1", "v1beta1", "v1"}

func newAPI(seed uint64) *api {
	a := &api{kind: fmt.Sprintf("Seed%dKind", seed), byID: map[string]*field{}, Rand: rand.New(rand.NewPCG(seed, 0))}
	a.versions = slices.Clone(versionNames[:2+a.IntN(2)])
	a.hub, a.stored = pick(a, a.versions...), pick(a, a.versions...)
	a.root = &field{shape: plainStruct}
	for _, name := range []string{"spec", "status"} {
		part := a.declare(a.root, name, plainStruct, a.versions)
		for range 3 + a.IntN(4) {
			a.invent(part, 0)
		}
	}
	return a
}

func (a *api) declare(parent *field, id string, s shape, versions []string) *field {
	f := &field{id: id, shape: s, parent: parent, in: map[string]string{}, keyedIn: map[string]bool{}, textIn: map[string]bool{}}
	for _, v := range versions {
		f.in[v] = id
	}
	parent.children, a.byID[id] = append(parent.children, f), f
	return f
}

func (a *api) someVersions() []string {
	some := slices.DeleteFunc(slices.Clone(a.versions), func(string) bool { return a.oneIn(2) })
	if len(some) == 0 || a.oneIn(3) {
		return a.versions
	}
	return some
}

// invent adds a random field to a struct, or to the items of a list or map.
func (a *api) invent(parent *field, depth int) {
	shapes := []shape{text, text, number, number, boolean, words, span}
	if depth < 2 {
		shapes = append(shapes, plainStruct, optionalStruct, optionalStruct, list, list, list, dictionary)
	}
	f := a.declare(parent, fmt.Sprint("f", len(a.byID)), pick(a, shapes...), a.someVersions())
	if f.shape == span && !a.isEverywhere(f) {
		f.shape = number
	}
	f.isPointer = f.shape == span || f.shape == optionalStruct || f.shape != plainStruct && a.oneIn(3)
	if a.oneIn(4) {
		f.defaultValue = map[shape]string{text: `"usual"`, number: "3", boolean: "true", words: `["*"]`}[f.shape]
	}
	holders := slices.DeleteFunc(slices.Clone(a.versions), func(v string) bool { return !f.isIn(v) })
	switch {
	case len(holders) == 0 || !a.oneIn(3):
	case f.shape == number:
		f.boundedIn = pick(a, holders...)
	case f.shape == text && f.defaultValue == "" && !f.isBelow(list) && !f.isBelow(dictionary):
		f.immutableIn = pick(a, holders...)
	}
	isBoxed := f.mayBeBoxed() && a.oneIn(6)
	for _, v := range a.versions {
		f.textIn[v], f.keyedIn[v] = a.oneIn(2), a.oneIn(2)
		if f.in[v] != "" && isBoxed {
			f.in[v] = "box." + f.id
		}
		a.mayRename(f, v)
	}
	if f.shape == list {
		key := a.declare(f, f.id+itemKey, number, nil)
		for _, v := range versionNames {
			key.in[v] = itemKey
		}
	}
	if f.shape >= plainStruct {
		for range 2 + a.IntN(2) {
			a.invent(f, depth+1)
		}
	}
	if f.shape == optionalStruct && a.oneIn(2) {
		a.declare(f, "u"+f.id, unknown, a.someVersions())
	}
}

// mayRename gives a field another name or place in one version. Only a marker can link that to the
// others, so the field must be in every version that may become the hub.
func (a *api) mayRename(f *field, version string) {
	switch {
	case !a.isEverywhere(f) || f.shape == unknown || !a.oneIn(3):
	case f.mayBeBoxed() && a.oneIn(2):
		f.in[version] = "box." + f.id
	default:
		f.in[version] = f.id + version
	}
}

func (f *field) mayBeBoxed() bool { return f.parent.id == "spec" }

func (f *field) isIn(version string) bool {
	return f.parent == nil || f.in[version] != "" && f.parent.isIn(version)
}

func (a *api) isEverywhere(f *field) bool {
	return !slices.ContainsFunc(a.versions, func(v string) bool { return !f.isIn(v) })
}

func (f *field) isBelow(s shape) bool {
	return f.parent != nil && (f.parent.shape == s || f.parent.isBelow(s))
}

func (f *field) holdsImmutable() bool {
	return f.immutableIn != "" || slices.ContainsFunc(f.children, (*field).holdsImmutable)
}

func (f *field) isKey() bool { return f.id == f.parent.id+itemKey }

// hasKeys reports whether any version with the list declares them.
func (a *api) hasKeys(f *field) bool {
	return slices.ContainsFunc(a.versions, func(v string) bool { return f.keyedIn[v] && f.isIn(v) })
}

func (a *api) fields() []*field {
	var all []*field
	for _, id := range slices.Sorted(maps.Keys(a.byID)) {
		all = append(all, a.byID[id])
	}
	return all
}

// release changes the API in the ways that must cost no stored value, and says how.
func (a *api) release() (changes []string) {
	for range 1 + a.IntN(4) {
		f, v := pick(a, a.fields()...), pick(a, a.versions...)
		switch choice := a.IntN(10); {
		case choice == 0:
			a.hub = v
			changes = append(changes, "the hub moves")
		case choice == 1:
			a.stored = v
			changes = append(changes, "storage moves")
		case choice == 2 && len(a.versions) < len(versionNames):
			a.addVersion()
			changes = append(changes, "a version is added")
		case choice == 3 && f.shape >= plainStruct:
			a.invent(f, 1)
			changes = append(changes, "a new field")
		case choice == 4:
			for _, f := range a.fields() {
				f.keyedIn[v] = true
			}
			changes = append(changes, "lists get keys")
		default:
			changes = append(changes, a.spreadField(v)...)
		}
	}
	return changes
}

// spreadField gives a version a field that others have.
func (a *api) spreadField(version string) []string {
	lacking := slices.DeleteFunc(a.fields(), func(f *field) bool { return f.in[version] != "" || !f.parent.isIn(version) })
	if len(lacking) == 0 {
		return nil
	}
	f := pick(a, lacking...)
	for _, name := range f.in {
		f.in[version] = name
	}
	usual := f.in[version]
	if a.mayRename(f, version); f.in[version] != usual {
		return []string{"a field is added under another name"}
	}
	return []string{"a field is added"}
}

// addVersion copies the hub.
func (a *api) addVersion() {
	added := versionNames[len(a.versions)]
	a.versions = append(a.versions, added)
	for _, f := range a.fields() {
		if f.in[a.hub] != "" {
			f.in[added], f.keyedIn[added], f.textIn[added] = f.in[a.hub], f.keyedIn[a.hub], f.textIn[a.hub]
		}
	}
}
