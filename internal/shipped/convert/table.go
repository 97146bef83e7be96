package convert

import (
	"slices"
	"sync"
)

// Kind is the table of one kind.
type Kind struct {
	Group, Name string
	// Versions ends with the hub.
	Versions []*Version

	prepared sync.Once
}

// Version is one version of a kind.
type Version struct {
	Name string
	Root *Field

	// needs holds the names of the hand-written functions in its table.
	needs     []string
	functions Functions
	// throughGo decodes content into the version's Go type, and encodes it again. It is nil if the
	// program does not have that type.
	throughGo func(content any) (any, error)
}

// Form says how far the table looks into a value.
type Form int

// The forms. A Whole value passes as it is.
const (
	Whole Form = iota
	Struct
	List
	Map
)

// Field is a place in one version: its root, a field of a struct, or the items of a list or map.
type Field struct {
	Name string
	// At is the path of the value in the hub, if that is not just Name. It starts at the
	// counterpart of the field's struct, or with FromRoot at the root.
	At       []string
	FromRoot bool
	// Extra is set if the hub lacks the value. Fields of other versions with the same Extra share it.
	Extra string

	Form Form
	// Fields belong to a Struct, and Each to a List or Map.
	Fields []*Field
	Each   *Field
	// Keys are the paths, such as ref.name, that tell the items of a List apart in every version.
	Keys []string

	// ToHub and FromHub name hand-written functions.
	ToHub, FromHub string
	// Retyped says that the hub has another type, so that only those functions can translate the value.
	Retyped bool

	// Default is the schema's, as JSON.
	Default string
	// IfUnset is the JSON that a required field gets if the union has no value for it.
	// HubIfUnset is the same for the hub's field. With a function, they are its argument.
	IfUnset, HubIfUnset string

	Nullable, KeepsUnknown bool
	// The rest describes what a Go client does to an optional field. With DropsZero it leaves
	// out an empty value, and with SendsZero it adds one. With KeepsZero, empty and unset differ.
	DropsZero, SendsZero, KeepsZero bool
	// Stays marks a struct that a client leaves out by clearing its fields, without meaning to remove it.
	Stays bool

	slot *slot
	// hasRootMove says that a field below it has FromRoot.
	hasRootMove bool
}

// slot is a place in the union.
type slot struct {
	below map[string]*slot
	// fields holds the place in each version that has one.
	fields map[*Version]*Field
}

// extraPrefix starts the union's keys for what the hub lacks. It is no UTF-8, so no key from JSON has it.
const extraPrefix = "\xff"

// each is the key of the slot of a list's or map's items.
const each = "\xfe"

// path returns where the union has the field's value.
func (f *Field) path() []string {
	switch {
	case f.Extra != "":
		return []string{extraPrefix + f.Extra}
	case f.At != nil:
		return f.At
	}
	return []string{f.Name}
}

func (f *Field) hasFunction() bool { return f != nil && (f.ToHub != "" || f.FromHub != "") }

// child returns the place of a struct's field or a map's entry, or nil if the table has none.
func (f *Field) child(name string) *Field {
	if f == nil {
		return nil
	}
	for _, child := range f.Fields {
		if child.Name == name {
			return child
		}
	}
	return f.Each
}

func (s *slot) descend(path ...string) *slot {
	for _, name := range path {
		if s.below[name] == nil {
			s.below[name] = newSlot()
		}
		s = s.below[name]
	}
	return s
}

func newSlot() *slot { return &slot{below: map[string]*slot{}, fields: map[*Version]*Field{}} }

// prepare links the versions' fields to their slots.
func (k *Kind) prepare() {
	k.prepared.Do(func() {
		root := newSlot()
		for _, v := range k.Versions {
			v.link(v.Root, root, root)
		}
	})
}

func (v *Version) link(f *Field, own, root *slot) {
	f.slot = own
	own.fields[v] = f
	for _, name := range []string{f.ToHub, f.FromHub} {
		if name != "" {
			v.needs = append(v.needs, name)
		}
	}
	if f.Retyped {
		// No other version shares its parts.
		own = newSlot()
	}
	if f.Each != nil {
		v.link(f.Each, own.descend(each), root)
	}
	for _, child := range f.Fields {
		start := own
		if child.FromRoot {
			start = root
		}
		v.link(child, start.descend(child.path()...), root)
		f.hasRootMove = f.hasRootMove || child.FromRoot || child.hasRootMove
	}
}

func (k *Kind) hub() *Version { return k.Versions[len(k.Versions)-1] }

// usable returns the versions whose functions are in the program. The annotations of the others pass through.
func (k *Kind) usable() []*Version {
	return slices.DeleteFunc(slices.Clone(k.Versions), func(v *Version) bool {
		return slices.ContainsFunc(v.needs, func(name string) bool { return v.functions[name].call == nil })
	})
}

// version returns the version with a name, or nil if there is no such usable version.
func (k *Kind) version(name string) *Version {
	for _, v := range k.usable() {
		if v.Name == name {
			return v
		}
	}
	return nil
}

// kinds holds the module's tables by the names of their CRDs. The file of each table adds its entry.
var kinds = map[string]*Kind{}

// KindOf returns the table for the name of a CRD, such as widgets.example.com.
func KindOf(crdName string) *Kind { return kinds[crdName] }

// Find returns the table of a kind, or nil.
func Find(group, kind string) *Kind {
	for _, k := range kinds {
		if k.Group == group && k.Name == kind {
			return k
		}
	}
	return nil
}
