// Package convert moves an object between the versions of its kind, and loses nothing.
//
// It works on JSON, and goes by a generated table that says where each version has each value.
// All versions are views of one imagined object, the union. The union has the hub's fields, and
// extra ones for what the hub lacks. To translate an object is to lift it into the union, and to
// project the union into the other version.
//
// A translation can lose something. So for each other version, a conversion translates its result
// there, compares that with what the version should show, and saves the difference in an
// annotation. The next conversion restores a saved value unless its place has been edited since.
//
// A conversion cannot know whether it serves a read or a write, and one that fails would stop
// every List. So nothing in an object makes it fail. It lists what it could not do in the
// annotation conversion.GROUP/problems, and the kind's admission policy refuses a write that adds
// a line there.
//
// The package needs only apimachinery and Go 1.21.
package convert

import (
	"fmt"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/conversion"
)

// Convert returns an object in another version. The result may share memory with the object.
// It fails only for a version that the kind does not have.
func (k *Kind) Convert(obj map[string]any, version string) (map[string]any, error) {
	apiVersion, _ := obj["apiVersion"].(string)
	c, err := k.begin(strings.TrimPrefix(apiVersion, k.Group+"/"), version, nil)
	if err != nil {
		return nil, err
	}
	return c.run(obj), nil
}

// converter is one conversion of one object.
type converter struct {
	kind     *Kind
	from, to *Version
	scope    conversion.Scope
	// isTyped says that the object comes from a Go struct, and goes into one.
	isTyped bool

	// notes holds the annotations of the kind's conversion, by the name after the slash.
	notes    map[string]string
	problems map[string]bool
	// refusals are the errors of hand-written functions.
	refusals []error
}

func (k *Kind) begin(from, to string, scope conversion.Scope) (*converter, error) {
	k.prepare()
	c := &converter{kind: k, from: k.version(from), to: k.version(to), scope: scope, problems: map[string]bool{}}
	if c.from == nil || c.to == nil {
		return nil, fmt.Errorf("this program cannot convert a %s from %s to %s", k.Name, from, to)
	}
	return c, nil
}

func (c *converter) run(obj object) object {
	if c.from == c.to {
		return obj
	}
	metadata, _ := obj["metadata"].(object)
	metadata, c.notes = takeNotes(metadata, c.kind.Group)

	views := c.views(withEmptied(c.from.Root, contentOf(obj)).(object))
	result := c.asCarried(c.to, views[c.to])
	held, _ := c.lift(c.to, result)
	for v, view := range views {
		delete(c.notes, v.Name)
		if v == c.to {
			continue
		}
		if text := c.save(v, view, held); text != "" {
			c.notes[v.Name] = text
		}
	}
	c.noteProblems()

	result = maps.Clone(result)
	result["apiVersion"] = c.kind.Group + "/" + c.to.Name
	result["kind"] = c.kind.Name
	result["metadata"] = putNotes(metadata, c.kind.Group, c.notes)
	return result
}

// views returns what each version should show of an object with this content.
//
// A version first gets its own saved values. What those add is then lifted into the union, so
// that it reaches every other version that has a place for it. That is how a value passes between
// two old versions, and how it gets into a field or a hub that a later release has added.
func (c *converter) views(content object) map[*Version]object {
	bare, refusals := c.lift(c.from, content)
	c.refuse(refusals)

	plain, own := map[*Version]object{}, map[*Version]object{}
	union := bare
	for _, v := range c.kind.usable() {
		plain[v], _ = c.project(v, bare)
		if v == c.from {
			own[v] = content
			continue
		}
		own[v] = c.restore(v, plain[v], content)
		if !equal(plain[v], own[v]) {
			before, _ := c.lift(v, plain[v])
			after, _ := c.lift(v, own[v])
			union = carryIntoUnion(before, after, union)
		}
	}

	views := map[*Version]object{}
	for v := range own {
		projected, refusals := c.project(v, union)
		if v == c.to {
			c.refuse(refusals)
		}
		views[v] = carryOver(plain[v], own[v], projected).(object)
	}
	return views
}

// contentOf returns the fields that a conversion may change.
func contentOf(obj object) object {
	content := object{}
	for name, value := range obj {
		if name != "apiVersion" && name != "kind" && name != "metadata" {
			content[name] = value
		}
	}
	return content
}
