package breaking

import (
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/check/breaking/celproof"
)

var conversionMissing = rule{
	Rule: change("conversion-missing", breaksClients,
		"versions now differ in a field, and no conversion carries it from one to the other."),
	spec: func(at place, old, current spec) {
		// Projects add the webhook to a generated CRD when they deploy it.
		if at.crd.HasConversionCode {
			return
		}
		before := gapsIn(old)
		for _, g := range gapsIn(current) {
			if !slices.ContainsFunc(before, g.isNoWorseThan) {
				g.report(at)
			}
		}
	},
}

// gap is a field of the version from that is pruned, or has another type, in the version through.
type gap struct {
	from, through string
	steps         []string
	// otherType is the field's type in the version through, or empty if that version prunes the field.
	otherType     string
	isOtherStored bool
}

func (g gap) isNoWorseThan(earlier gap) bool {
	isAtOrBelow := len(g.steps) >= len(earlier.steps) && slices.Equal(g.steps[:len(earlier.steps)], earlier.steps)
	isSameWay := g.from == earlier.from && g.through == earlier.through
	// A clash of types is listed for one way only, and which version is stored does not matter to it.
	if g.otherType != "" && earlier.otherType != "" {
		return isAtOrBelow && (isSameWay || g.from == earlier.through && g.through == earlier.from)
	}
	return isAtOrBelow && isSameWay && (earlier.isOtherStored || !g.isOtherStored)
}

func (g gap) report(at place) {
	at = at.inVersion(g.from).about(g.through, g.otherType)
	for _, step := range g.steps {
		at = at.below(step)
	}
	switch {
	case g.otherType != "":
		at.reportf("it is %s in %s and there is no conversion, so clients get values that they cannot decode; "+
			"give both versions one type, or add a conversion webhook", g.otherType, g.through)
	case g.isOtherStored:
		at.reportf("%s is stored, does not keep this and has no conversion, "+
			"so writes succeed and the value is dropped; add it to %[1]s, or add a conversion webhook", g.through)
	default:
		at.reportf("%s does not keep this and has no conversion, so any write through %[1]s erases the value; "+
			"add it to %[1]s, or add a conversion webhook", g.through)
	}
}

// gapsIn compares the versions that objects pass through. Without a webhook, the server only
// relabels an object and prunes it.
func gapsIn(s spec) []gap {
	if s.Conversion.Strategy != apiextensionsv1.NoneConverter || s.PreserveUnknownFields {
		return nil
	}
	inUse := slices.DeleteFunc(slices.Clone(s.Versions), func(v version) bool { return !v.Served && !v.Storage })
	var gaps []gap
	for i, from := range inUse {
		for j, through := range inUse {
			if i == j {
				continue
			}
			way := gap{from: from.Name, through: through.Name, isOtherStored: through.Storage}
			for _, g := range way.below(rootOf(from), rootOf(through)) {
				if g.otherType == "" || i > j {
					gaps = append(gaps, g)
				}
			}
		}
	}
	return gaps
}

// below returns the outermost gaps at or below a node.
func (g gap) below(own, other props) []gap {
	step := func(name string) gap {
		inner := g
		inner.steps = append(slices.Clone(g.steps), name)
		return inner
	}
	keepsUnknown := orZero(other.XPreserveUnknownFields)
	isObject := func(s props) bool { return s.Type == "object" }
	switch {
	case typeOf(other) == anyValue && len(other.Properties) == 0:
		return nil
	case typeOf(own) != typeOf(other) && (!isObject(own) || !isObject(other)):
		g.otherType = typeOf(other)
		return []gap{g}
	case other.XEmbeddedResource:
		other = withImplicitFields(other)
	}

	var gaps []gap
	for _, name := range slices.Sorted(maps.Keys(own.Properties)) {
		counterpart, isDescribed := other.Properties[name]
		isResource := len(g.steps) == 0 || other.XEmbeddedResource
		switch {
		case isResource && name == "metadata":
		case isDescribed:
			gaps = append(gaps, step(name).below(own.Properties[name], counterpart)...)
		case elementOf(other) != nil:
			gaps = append(gaps, step(name).below(own.Properties[name], *elementOf(other))...)
		case !keepsUnknown:
			gaps = append(gaps, step(name))
		}
	}
	hasOtherKeys := isObject(own) && (elementOf(own) != nil || orZero(own.XPreserveUnknownFields))
	switch {
	case elementOf(own) != nil && elementOf(other) != nil:
		gaps = append(gaps, step(celproof.Element).below(*elementOf(own), *elementOf(other))...)
	case hasOtherKeys && elementOf(other) == nil && !keepsUnknown:
		gaps = append(gaps, step(celproof.Element))
	}
	return gaps
}
