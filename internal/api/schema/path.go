package schema

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Segment is what stands between two dots of a path.
type Segment struct {
	// Name has its escaped dots resolved.
	Name string
	// Subscripts is the rest, such as [*] or [?(@.type=="Ready")].
	Subscripts string
}

func (s Segment) String() string { return s.Name + s.Subscripts }

// Path is a JSON path of the plain kind that CRDs and markers use.
type Path []Segment

var (
	firstSegment = regexp.MustCompile(`^((?:\\\.|[^.\[\]])*)((?:\[[^\]]*\]|[^.])*)`)
	subscript    = regexp.MustCompile(`\[[^\]]*\]`)
)

// SplitPath splits a path such as .spec.ports[*].name, whose first dot is
// optional. It accepts any text, since each kind of path has its own limits.
func SplitPath(text string) Path {
	text = strings.TrimPrefix(text, ".")
	var path Path
	for hasMore := text != ""; hasMore; {
		match := firstSegment.FindStringSubmatch(text)
		path = append(path, Segment{Name: strings.ReplaceAll(match[1], `\.`, "."), Subscripts: match[2]})
		text, hasMore = strings.CutPrefix(text[len(match[0]):], ".")
	}
	return path
}

// Steps returns the names of the nodes along the path. Every subscript leads to
// the elements, which share one node.
func (p Path) Steps() []string {
	var steps []string
	for _, segment := range p {
		if segment.Name != "" {
			steps = append(steps, segment.Name)
		}
		for range subscript.FindAllString(segment.Subscripts, -1) {
			steps = append(steps, Element)
		}
	}
	return steps
}

// checkForOverride allows only paths that name one node in one way.
func (p Path) checkForOverride() error {
	for i, segment := range p {
		allElements := strings.Repeat(Element, len(segment.Subscripts)/len(Element))
		startsAtElements := i == 0 && segment.Subscripts != ""
		switch {
		case segment.Subscripts != allElements:
			return fmt.Errorf("%q picks single elements, but a schema has one entry for all; write %s%s",
				segment, segment.Name, Element)
		case segment.Name == "" && !startsAtElements:
			return fmt.Errorf("a field name is missing at a dot; write a path such as a.b%s.c", Element)
		}
	}
	return nil
}

// Descend follows names as far as they match, and returns the last node and the
// names that are left. Any name matches the elements of a map.
func (n *Node) Descend(names []string) (*Node, []string) {
	for ; len(names) > 0; names = names[1:] {
		child := n.Child(names[0])
		if child == nil && n.Schema.Type == "object" {
			child = n.Child(Element)
		}
		if child == nil {
			break
		}
		n = child
	}
	return n, names
}

// anySteps in an override's path stands for any number of steps, or none.
const anySteps = "**"

func (p Path) isPattern() bool {
	return slices.ContainsFunc(p, func(segment Segment) bool { return strings.Contains(segment.Name, "*") })
}

// missingPath is the error for a well-formed path that leads to no node.
type missingPath string

func (m missingPath) Error() string { return string(m) }

// find returns the nodes at an override's path below n. Only a pattern gives more than one.
func (n *Node) find(text string) ([]*Node, error) {
	path := SplitPath(text)
	if err := path.checkForOverride(); err != nil {
		return nil, err
	}
	nodes := []*Node{n}
	for _, step := range path.Steps() {
		next := follow(nodes, step)
		switch {
		case len(next) > 0:
			nodes = next
		case path.isPattern():
			return nil, missingPath(fmt.Sprintf("no field below %s matches %s; correct the path", n.name(), text))
		default:
			return nil, missingPath(nodes[0].Missing(step))
		}
	}
	return nodes, nil
}

// follow returns the nodes that one step of a pattern leads to from any of the given ones, each once.
func follow(nodes []*Node, step string) []*Node {
	var reached []*Node
	isReached := map[*Node]bool{}
	reach := func(n *Node) {
		if !isReached[n] {
			reached, isReached[n] = append(reached, n), true
		}
	}
	for _, n := range nodes {
		if step == anySteps {
			n.Walk(reach)
			continue
		}
		for _, child := range n.Children {
			if child.Name == step || step != Element && child.IsProperty() && Matches(step, child.Name) {
				reach(child)
			}
		}
	}
	return reached
}

// Missing says why n has no child of that name, and what was probably meant.
func (n *Node) Missing(name string) string {
	where := n.name()
	switch {
	case n.Child(Element) != nil:
		return fmt.Sprintf("%s has elements and no field %q; put %s after it", where, name, Element)
	case n.Parent != nil && n.Parent.Parent == nil && n.Name == "metadata":
		return "the server lets a CRD say nothing of a kind's metadata but name and generateName; " +
			"end the path there, and give those under properties in schema"
	case len(n.Children) == 0 && len(n.Types) > 0 && n.Types[len(n.Types)-1].Is(load.MetaV1, "ObjectMeta"):
		return fmt.Sprintf("%s has no fields in the schema; set embedded-object-meta in crdsmith.yaml", where)
	case len(n.Children) == 0:
		return fmt.Sprintf("%s has no fields or elements in the schema; end the path there", where)
	case name == Element:
		return fmt.Sprintf("%s is not a list or map; remove the %s", where, Element)
	}
	if likely := suggest.Close(name, n.childNames()); likely != "" {
		return fmt.Sprintf("%s has no field %q; did you mean %s?", where, name, n.Child(likely).Path())
	}
	return fmt.Sprintf("%s has no field %q; %s", where, name, suggest.Hint(name, n.childNames()))
}

func escapedPath(n *Node) string {
	if n.Parent == nil {
		return ""
	}
	if n.Name == Element {
		return escapedPath(n.Parent) + Element
	}
	return escapedPath(n.Parent) + "." + strings.ReplaceAll(n.Name, ".", `\.`)
}
