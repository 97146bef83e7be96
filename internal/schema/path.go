package schema

import (
	"fmt"
	"strings"

	"github.com/crdsmith/crdsmith/internal/suggest"
)

// parseOverridePath returns the steps of a path such as a.b[*].c.
func parseOverridePath(path string) ([]string, error) {
	var steps []string
	if path = strings.TrimPrefix(path, "."); path == "" {
		return nil, nil
	}
	for i, segment := range strings.Split(path, ".") {
		end := strings.IndexAny(segment+"[", "[]")
		name, brackets := segment[:end], segment[end:]
		switch {
		case strings.ReplaceAll(brackets, Element, "") != "" || strings.Count(brackets, Element)*len(Element) != len(brackets):
			return nil, fmt.Errorf("%q picks single elements, but a schema has one entry for all; write %s%s", segment, name, Element)
		case name != "":
			steps = append(steps, name)
		case i > 0 || brackets == "":
			return nil, fmt.Errorf("a field name is missing at a dot; write a path such as a.b%s.c", Element)
		}
		for range len(brackets) / len(Element) {
			steps = append(steps, Element)
		}
	}
	return steps, nil
}

// find returns the node at an override's path below n.
func (n *Node) find(path string) (*Node, error) {
	steps, err := parseOverridePath(path)
	if err != nil {
		return nil, err
	}
	for _, step := range steps {
		child := n.Child(step)
		if child == nil {
			return nil, fmt.Errorf("%s", n.Missing(step))
		}
		n = child
	}
	return n, nil
}

// Missing says why n has no child of that name, and what was probably meant.
func (n *Node) Missing(name string) string {
	where := n.Path()
	if n.Parent == nil {
		where = n.Types[0].Name
	}
	switch {
	case n.Child(Element) != nil:
		return fmt.Sprintf("%s has elements and no field %q; put %s after it", where, name, Element)
	case len(n.Children) == 0:
		return fmt.Sprintf("%s has no fields or elements in the schema; end the path there", where)
	case name == Element:
		return fmt.Sprintf("%s is not a list or map; remove the %s", where, Element)
	}
	nearest, _ := suggest.Nearest(name, n.childNames())
	return fmt.Sprintf("%s has no field %q; did you mean %s?", where, name, n.Child(nearest).Path())
}
