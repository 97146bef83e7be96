package policy

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	apiservercel "k8s.io/apiserver/pkg/cel"

	"github.com/crdsmith/crdsmith/internal/api/versions"
)

// cursor is a place in the two objects of a request. Both sides are CEL for an optional value,
// such as object.?spec.?size, so a missing part needs no test on the way.
type cursor struct {
	*versions.Place
	now, before string
	// depth counts the loops around it, to name their variables.
	depth int
}

const (
	wholeObject    = "optional.of(object)"
	wholeOldObject = "optional.ofNonZeroValue(oldObject)"
	// nothing is optional.none() with a type that lets a field follow.
	nothing = "optional.ofNonZeroValue(dyn(null))"
)

func rootOf(v *versions.Version) cursor {
	return cursor{Place: v.Root, now: wholeObject, before: wholeOldObject}
}

// field moves to a struct's field as it is in the objects.
func (c cursor) field(p *versions.Place) cursor {
	return cursor{p, withoutNull(p, optionalField(c.now, p.Name)), withoutNull(p, optionalField(c.before, p.Name)), c.depth}
}

// defaulted moves to a struct's field as the server will store it. A converted object has not been defaulted yet.
func (c cursor) defaulted(p *versions.Place) cursor {
	return cursor{p, withoutNull(p, defaultedField(c.now, p)), withoutNull(p, defaultedField(c.before, p)), c.depth}
}

func (c cursor) isUnchanged() string { return c.now + " == " + c.before }

// reversed swaps the two objects.
func (c cursor) reversed() cursor { return cursor{c.Place, c.before, c.now, c.depth} }

// eachItem wraps the checks for one item of a list or map in a loop over the items that it has now.
// The item's earlier state is that with the same keys. Without keys, an item has none.
func (c cursor) eachItem(keys []*versions.Place, checksOf func(item cursor) []check) []check {
	name := fmt.Sprint("item", c.depth)
	item := cursor{c.Each(), "optional.of(" + name + ")", nothing, c.depth + 1}
	items := c.now + ".orValue([])"
	switch {
	case !c.IsList():
		name = fmt.Sprint("key", c.depth)
		items, item.now, item.before = c.now+".orValue({})", c.now+"[?"+name+"]", c.before+"[?"+name+"]"
	case len(keys) > 0:
		item.before = c.before + ".orValue([]).filter(other, " + haveSameKeys(c.Place, keys, "other", name) + ")[?0]"
	}
	item.now, item.before = withoutNull(item.Place, item.now), withoutNull(item.Place, item.before)

	checks := checksOf(item)
	for i := range checks {
		checks[i].condition = fmt.Sprintf("%s || %s.all(%s, %s)", c.isUnchanged(), items, name, checks[i].condition)
	}
	return checks
}

// haveSameKeys compares two items of a list. An unset key counts as its default, or else as zero.
func haveSameKeys(list *versions.Place, keys []*versions.Place, a, b string) string {
	var tests []string
	for _, key := range keys {
		of := func(item string) string {
			for _, name := range key.NamesFrom(list.Each()) {
				item = optionalField(item, name)
			}
			if unset := cmp.Or(key.Default(), key.Zero()); unset != "" {
				return item + ".orValue(" + literal(unset) + ")"
			}
			return item
		}
		tests = append(tests, of(a)+" == "+of(b))
	}
	return strings.Join(tests, " && ")
}

var (
	identifier = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	// surelyThere matches an optional that is made of a variable.
	surelyThere = regexp.MustCompile(`^optional\.of(?:NonZeroValue)?\((\w+)\)$`)
)

// isPlainName reports whether a field's name can follow a dot.
func isPlainName(name string) bool {
	escaped, _ := apiservercel.Escape(name)
	return identifier.MatchString(name) && escaped == name
}

func optionalField(parent, name string) string {
	parent = surelyThere.ReplaceAllString(parent, "$1")
	if isPlainName(name) {
		return parent + ".?" + name
	}
	return parent + "[?" + quote(name) + "]"
}

func defaultedField(parent string, p *versions.Place) string {
	if p.Default() == "" {
		return optionalField(parent, p.Name)
	}
	return fmt.Sprintf("%s.optMap(parent, %s.orValue(%s))", parent, optionalField("parent", p.Name), literal(p.Default()))
}

// withoutNull makes a null count as unset, as it does for a schema.
func withoutNull(p *versions.Place, optional string) string {
	if !p.Schema.Nullable {
		return optional
	}
	return optional + ".optFlatMap(value, value == null ? optional.none() : optional.of(value))"
}

func quote(text string) string { return strconv.QuoteToASCII(strings.ToValidUTF8(text, "\uFFFD")) }

// literal returns the CEL for some JSON.
func literal(text string) string {
	var value any
	// It comes from a schema, which has been decoded before.
	_ = utiljson.Unmarshal([]byte(text), &value)
	return literalOf(value)
}

// literalOf makes each part of a list or map dyn, since the server refuses a literal whose parts differ in type.
func literalOf(value any) string {
	var parts []string
	switch value := value.(type) {
	case nil:
		return "null"
	case string:
		return quote(value)
	case float64:
		return strconv.FormatFloat(value, 'e', -1, 64)
	case []any:
		for _, item := range value {
			parts = append(parts, "dyn("+literalOf(item)+")")
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, quote(name)+": dyn("+literalOf(value[name])+")")
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return fmt.Sprint(value)
}

// name returns a place for a message.
func name(p *versions.Place) string {
	return cmp.Or(strings.TrimPrefix(p.Path(), "."), "the object") + " of " + p.Version.Name
}
