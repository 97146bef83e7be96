package manifest

import "go.yaml.in/yaml/v3"

// The limits, which docs/reference/validate-and-test.md states.
const (
	largestFile = 64 << 20
	// mostValues is for one document. Each takes some 400 bytes while it is parsed.
	mostValues = 2_000_000
	// deepestNesting is ten times what the deepest known CRD needs.
	deepestNesting = 500
	// mostAliased is a little more than one request can hold. It is for a whole file, or else
	// many small documents would each expand to it.
	mostAliased = 4 << 20
	// bytesPerValue is added to each text, so that empty values count too.
	bytesPerValue = 8
)

// expansion measures what a document comes to, without expanding it.
type expansion struct {
	Document
	// own is this document's part of what the file's aliases expand to.
	own     int64
	anchors map[*yaml.Node]extent
}

type extent struct {
	bytes int64
	depth int
}

func (d Document) checkLimits(root *yaml.Node) error {
	e := &expansion{Document: d, anchors: map[*yaml.Node]extent{}}
	_, err := e.measure(root, 0)
	if err == nil {
		d.aliased.Add(e.own)
	}
	return err
}

func (e *expansion) measure(node *yaml.Node, level int) (extent, error) {
	total := extent{bytes: bytesPerValue + int64(len(node.Value))}
	if node.Kind == yaml.AliasNode {
		var isComplete bool
		if total, isComplete = e.anchors[node.Alias]; !isComplete {
			return total, e.faultAt(node, "the alias *%s stands inside its own anchor; write the value out", node.Value)
		}
		if e.own += total.bytes; e.aliased.Load()+e.own > mostAliased {
			return total, e.faultAt(node, "the file's aliases expand to more than %d MiB; use fewer, or split the file", mostAliased>>20)
		}
	}
	if level+total.depth > deepestNesting {
		return total, e.tooDeep(e.positionOf(node))
	}
	for _, child := range node.Content {
		inner, err := e.measure(child, level+1)
		if err != nil {
			return total, err
		}
		total.bytes += inner.bytes
		total.depth = max(total.depth, inner.depth+1)
	}
	if node.Anchor != "" {
		e.anchors[node] = total
	}
	return total, nil
}

// nestingOf returns the depth of valid JSON.
func nestingOf(data []byte) int {
	depth, deepest, isInText := 0, 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			isInText = !isInText
		case isInText:
		case c == '{' || c == '[':
			depth++
			deepest = max(deepest, depth)
		case c == '}' || c == ']':
			depth--
		}
	}
	return deepest
}
