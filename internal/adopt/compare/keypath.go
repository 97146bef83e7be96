package compare

import (
	"slices"
	"strings"
)

// keyPath leads to a value in an object. An item of a list is known by its name.
type keyPath []string

func (p keyPath) with(key string) keyPath { return append(slices.Clip(p), key) }

// isField reports whether the last key is the name of a field, and not a keyword. A
// field may be called properties too.
func (p keyPath) isField() bool {
	return len(p) > 1 && p[len(p)-2] == "properties" && !p[:len(p)-1].isField()
}

func (p keyPath) endsInKeyword(keywords ...string) bool {
	return len(p) > 0 && slices.Contains(keywords, p[len(p)-1]) && !p.isField()
}

// isDescription is false for data under that key, such as an annotation or a default.
func (p keyPath) isDescription() bool {
	for i := range p {
		if p[:i+1].endsInKeyword("default", "example", "enum") {
			return false
		}
	}
	return slices.Contains(p, "openAPIV3Schema") && p.endsInKeyword("description")
}

// isContainer reports whether a missing map is the same as an empty one.
func (p keyPath) isContainer() bool {
	return p.endsInKeyword("properties", "annotations", "labels", "subresources")
}

// String writes a place in a schema as users know it, such as v1 .spec.size maximum.
func (p keyPath) String() string {
	root := slices.Index(p, "openAPIV3Schema")
	if root < 2 {
		return strings.Join(p, ".")
	}
	var text strings.Builder
	text.WriteString(p[root-2] + " ")
	for i := root + 1; i < len(p); i++ {
		switch upTo := p[:i+1]; {
		case upTo.isField():
			text.WriteString("." + p[i])
		case upTo.endsInKeyword("items", "additionalProperties") && i < len(p)-1:
			text.WriteString("[*]")
		case p[i] != "properties":
			text.WriteString(" " + p[i])
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// Descriptions returns the descriptions in a manifest's schemas, by their place.
func (m Manifest) Descriptions() map[string]string {
	found := map[string]string{}
	var visit func(at keyPath, value any)
	visit = func(at keyPath, value any) {
		switch value := value.(type) {
		case string:
			if at.isDescription() {
				found[strings.Join(at, "/")] = value
			}
		case map[string]any:
			for key, child := range value {
				visit(at.with(key), child)
			}
		}
	}
	for _, document := range m.Documents {
		for _, version := range document.Items("spec", "versions") {
			visit(keyPath{document.Name(), version.Text("name")}, version.At("schema"))
		}
	}
	return found
}
