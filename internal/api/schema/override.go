package schema

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Override is an entry of overrides in crdsmith.yaml.
type Override struct {
	Kind    string `key:"kind" required:"" help:"The kind, such as Widget or Widget.demo.example.com. It may have *."`
	Version string `key:"version" help:"The version; the default is all."`
	markers.OverrideValue
	Pos token.Position
}

// IsFor reports whether the entry is about a version of a kind.
func (o Override) IsFor(group, version, kind string) bool {
	return NamesKind(o.Kind, group, kind) && (o.Version == "" || o.Version == version)
}

// IsPattern reports whether the entry has a * in its kind or path. Such an entry need not match in every kind and
// version.
func (o Override) IsPattern() bool {
	return strings.Contains(o.Kind, "*") || SplitPath(o.Path).isPattern()
}

// applyOverrides goes from the leaves up and ends with the config's, so that an outer override wins.
func (b *builder) applyOverrides(v *Version, root *Node) {
	var merges []merge
	var visit func(n *Node)
	visit = func(n *Node) {
		for _, child := range n.Children {
			visit(child)
		}
		b.applyCustomMarkers(n)
		for _, inlined := range n.Inlined {
			merges = append(merges, b.overrideField(n, inlined.Field)...)
			b.gateInlined(n, inlined)
		}
		if n.IsProperty() {
			merges = append(merges, b.overrideField(n, n.Field)...)
			n.RemovedBy = cmp.Or(n.RemovedBy, closedGate(n.Field.Markers, b.options.FeatureGates))
		}
	}
	visit(root)
	for _, entry := range b.options.Overrides {
		if entry.IsFor(v.CRD.Object.Spec.Group, v.Name, v.Type.Name) {
			b.overrideKind(root, entry)
		}
	}
	for _, m := range merges {
		b.uses.recordMerge(m.marker, m.node.AtomicAncestor())
	}
}

// fieldOverrides applies one field's markers and notices where they disagree.
type fieldOverrides struct {
	*builder
	marker *load.Marker
	claims map[setting]claim
	merges []merge
	// isTrial says that the override is applied to a copy.
	isTrial bool
}

// setting is a keyword of the node at a path.
type setting struct{ path, name string }

type claim struct {
	marker *load.Marker
	value  string
}

func (b *builder) overrideField(n *Node, field *wire.Field) []merge {
	own := field.Markers.All(markers.StructType, markers.Override)
	if len(own) == 0 {
		return nil
	}
	o := fieldOverrides{builder: b, claims: map[setting]claim{}}
	for _, m := range field.Markers {
		o.claims[setting{n.Path(), m.Def.Sets}] = claim{m, fmt.Sprint(m.Value)}
	}
	// Each line adds a key, so together they claim the whole list.
	if first := field.Markers.Winner(markers.ListMapKey); first != nil {
		o.claims[setting{n.Path(), first.Def.Sets}] = claim{first, fmt.Sprint(n.Schema.XListMapKeys)}
	}
	// An override with a feature gate is meant to differ from the others, so those with a gate go last and start
	// without claims.
	for _, isGated := range []bool{false, true} {
		for _, m := range own {
			if override := overrideOf(m); isGated == (override.FeatureGate != "") {
				o.marker = m
				b.uses.record(m)
				if err := cmp.Or(checkNulls(override.Schema), o.apply(n, override)); err != nil {
					b.report.Addf(diag.OwnMarker, m.Pos, "%s: %v", m.Text, err)
				}
			}
		}
		clear(o.claims)
	}
	return o.merges
}

// unquotedNull tells default=null from default="null". The parser gives the string "null" for both.
var unquotedNull = regexp.MustCompile(`[:,]default=null(,|$)`)

func overrideOf(m *load.Marker) markers.OverrideValue {
	override, isOverride := m.Value.(markers.OverrideValue)
	if !isOverride {
		override.StructType = string(m.Value.(markers.StructTypeValue))
	}
	if override.Default == "null" && unquotedNull.MatchString(m.Text) {
		override.Default = json.RawMessage("null")
	}
	return override
}

// overrideKind treats an entry as a marker, so that later findings can point at it.
func (b *builder) overrideKind(root *Node, entry Override) {
	kind := root.Types[0]
	m := &load.Marker{Text: "the override", Pos: entry.Pos, Package: kind.Package, Def: markers.Override, Value: entry.OverrideValue}
	o := fieldOverrides{builder: b, marker: m, claims: map[setting]claim{}}
	err := o.apply(root, entry.OverrideValue)
	if _, isMissing := errors.AsType[missingPath](err); isMissing && entry.IsPattern() {
		return
	}
	b.uses.recordEntry(entry)
	if err != nil {
		group, version, _ := kind.Package.GroupVersion()
		b.report.Addf(diag.BadConfig, entry.Pos, "overrides: %s.%s %s: %v", kind.Name, group, version, err)
	}
}

func (o *fieldOverrides) apply(field *Node, override markers.OverrideValue) error {
	field.unfold()
	defer field.fold(o.marker)
	nodes, err := field.find(override.Path)
	for _, n := range nodes {
		err = cmp.Or(err, o.applyAt(n, override))
	}
	return err
}

func (o *fieldOverrides) applyAt(n *Node, override markers.OverrideValue) error {
	isClosed := override.FeatureGate != "" && !slices.Contains(o.options.FeatureGates, override.FeatureGate)
	setsNothing := reflect.DeepEqual(override, markers.OverrideValue{Path: override.Path, FeatureGate: override.FeatureGate})
	switch {
	case setsNothing && override.FeatureGate == "":
		return errors.New("it sets nothing; add a keyword, such as maxLength or structType")
	case setsNothing && isClosed:
		return o.remove(n)
	case isClosed:
		// The gate is off, but the override is still tried on a copy, so that a mistake shows whichever gates are on.
		o.isTrial, n = true, n.scratchCopy()
		defer func() { o.isTrial = false }()
	}
	n.Overrides = append(n.Overrides, o.marker)
	return cmp.Or(o.setSchema(n, override), o.setMerging(n, override), o.setBounds(n, override), o.setOthers(n, override))
}

// scratchCopy returns a copy of the node whose changes reach no schema. It also copies all else that an override
// can touch: the nodes below, and the parent.
func (n *Node) scratchCopy() *Node {
	var copyOf func(n, parent *Node) *Node
	copyOf = func(n, parent *Node) *Node {
		c := &Node{Parent: parent, Name: n.Name, Schema: new(*n.Schema), Field: n.Field, Wire: n.Wire, Types: n.Types}
		for _, child := range n.Children {
			c.Children = append(c.Children, copyOf(child, c))
		}
		return c
	}
	if n.Parent == nil {
		return copyOf(n, nil)
	}
	parent := *n.Parent
	parent.Schema = new(*parent.Schema)
	return copyOf(n, &parent)
}

// claim records that the override sets the same keyword on n as the controller-gen marker like does. Two claims
// with different values are a contradiction.
func (o *fieldOverrides) claim(n *Node, like *markers.Definition, value string) {
	o.claimNamed(n, like.Sets, value)
}

func (o *fieldOverrides) claimNamed(n *Node, name, value string) {
	if earlier, found := o.claims[setting{n.Path(), name}]; found && earlier.value != value {
		o.report.Add(o.marker.Contradicts(earlier.marker))
	}
	o.claims[setting{n.Path(), name}] = claim{o.marker, value}
}
