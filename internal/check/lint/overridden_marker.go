package lint

import (
	"encoding/json"
	"slices"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var overriddenMarker = rule{
	Rule: mistake("overridden-marker", diag.Warning, "Another line cancels a marker."),
	pkg: func(r reporter, s source) {
		checkRepeats(r, s.pkg.Markers)
		for _, t := range s.pkg.Types {
			checkRepeats(r, t.Markers)
			for _, field := range t.Fields {
				checkRepeats(r, field.Markers)
			}
		}
	},
	program: checkSmothered,
	crd:     checkResetNames,
	node:    checkHiddenEnum,
}

// checkRepeats finds lines on one declaration that cancel each other.
func checkRepeats(r reporter, all load.Markers) {
	for _, m := range all {
		if m.Def.Repeats == markers.AllCount {
			continue
		}
		if winner := all.Winner(m.Def); winner != m && !saysSame(m, winner) {
			r.reportf(m.Pos, "%s has no effect, because %s at %s overrides it; keep one",
				m.Text, winner.Text, diag.Nearby(m.Pos, winner.Pos))
		}
	}
}

func saysSame(a, b *load.Marker) bool {
	// +default=ref(...) is for defaulter-gen, and leaves the schema alone.
	const noValue = "null"
	x, y := valueOf(a), valueOf(b)
	return x == y || x == noValue || y == noValue
}

// valueOf returns a marker's value as JSON, in which twins can be compared.
func valueOf(m *load.Marker) string {
	if m.Def.Implies != "" {
		return m.Def.Implies
	}
	value := m.Value
	switch typed := value.(type) {
	case crdmarkers.Default:
		value = typed.Value
	case crdmarkers.KubernetesDefault:
		value = typed.Value
	}
	text, err := json.Marshal(value)
	if err != nil {
		return m.Text
	}
	return string(text)
}

func checkSmothered(r reporter, sources *Sources) {
	for m, atomicPath := range sources.Smothered {
		finding := r.findingf(m.Pos,
			"%s lets no field managers share anything, because %s is atomic and is replaced whole; "+
				"make that granular, or a list of type map", m.Text, atomicPath)
		r.list.Add(sources.Purpose.Weigh(finding)...)
	}
}

// checkResetNames finds +kubebuilder:resource lines that another has undone. Each
// such line resets the scope, short names and categories that it does not state.
func checkResetNames(r reporter, crd *manifest) {
	all := crd.Markers().All(markers.KubebuilderResource)
	if len(all) < 2 || !crd.kind().Package.Owned {
		return
	}
	earlier, last := all[:len(all)-1], all[len(all)-1]
	final := crd.Names()
	for _, m := range earlier {
		for argument, value := range schema.Names(m) {
			if final[argument] != value {
				r.reportf(m.Pos, "%s=%s has no effect, because +%s at %s replaces or resets it; "+
					"state everything in one line, the same in each version",
					argument, value, last.Def.Name, diag.Nearby(m.Pos, last.Pos))
			}
		}
	}
}

// checkHiddenEnum finds a field's enum that loses to its type's.
func checkHiddenEnum(r reporter, n *schema.Node) {
	enums := n.Markers().All(markers.Enum, markers.ItemsEnum, markers.ConstantsEnum)
	if len(enums) < 2 {
		return
	}
	outer, inner := enums[0], enums[len(enums)-1]
	stated, listsValues := outer.Value.(crdmarkers.Enum)
	if !listsValues || !outer.Package.TakesBlame() || outer.Node == inner.Node {
		return
	}
	final := sortedJSON(n.Schema.Enum)
	if slices.ContainsFunc(sortedJSON(stated), func(value string) bool { return !slices.Contains(final, value) }) {
		r.reportf(outer.Pos, "%s has no effect, because the enum of the type at %s wins; "+
			"add the values that it lacks there, and remove this line", outer.Text, diag.Nearby(outer.Pos, inner.Pos))
	} else if len(stated) < len(final) {
		r.reportf(outer.Pos, "%s has no effect, because the enum of the type at %s wins; "+
			"write +crdsmith:override:enum=... to narrow it here", outer.Text, diag.Nearby(outer.Pos, inner.Pos))
	}
}

func sortedJSON[T any](values []T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		// A value that JSON cannot hold is refused when the schema is built.
		text, _ := json.Marshal(value)
		texts[i] = string(text)
	}
	slices.Sort(texts)
	return texts
}
