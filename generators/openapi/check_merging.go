package openapi

import (
	"slices"
	"strings"

	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/generators/openapi/internal/universe"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// An aggregated API server turns the definitions into the schema by which it merges applies.
// openapi-gen copies the tags for that without looking at them, so a mistake shows late.
// With a value that it does not know, the server does not start. With a list whose items do
// not fit its tags, it starts, and then fails each apply that has an item.

// mergeTags are the values of the tags that say how a field or struct is merged.
type mergeTags struct{ listType, listKeys, mapType, patchStrategy, patchKey []string }

func mergeTagsIn(comment []string) mergeTags {
	// Most have a second spelling, as in +k8s:openapi-gen=x-kubernetes-list-type:set.
	spelledOut := func(extension string) []string {
		var values []string
		for _, line := range comment {
			tag, text := splitTag(line)
			if value, isIt := strings.CutPrefix(text, "x-kubernetes-"+extension+":"); isIt && isExtension(tag, text) {
				values = append(values, value)
			}
		}
		return values
	}
	return mergeTags{
		listType:      slices.Concat(valuesOf(comment, "listType"), spelledOut("list-type")),
		listKeys:      valuesOf(comment, "listMapKey"),
		mapType:       slices.Concat(valuesOf(comment, "mapType"), valuesOf(comment, "structType"), spelledOut("map-type")),
		patchStrategy: slices.Concat(valuesOf(comment, "patchStrategy"), spelledOut("patch-strategy")),
		patchKey:      slices.Concat(valuesOf(comment, "patchMergeKey"), spelledOut("patch-merge-key")),
	}
}

func (p *plan) checkMerging() {
	for _, t := range p.defined {
		if isPrivate(t) || describesItself(t) {
			continue
		}
		p.reportMerging(t, t.Name.Name, p.universe.PlaceOf(t), mergeTagsIn(t.CommentLines).mapFlaw())
		for _, f := range p.fieldsOf(t) {
			if shapeFlaw(f) == nil && !f.isQuoted() {
				p.reportMerging(t, f.String(), f.place, p.mergeFlaw(f))
			}
		}
	}
}

func (p *plan) reportMerging(t *gengo.Type, subject string, place universe.Place, found *flaw) {
	pos := p.blame(t, place)
	if found == nil || p.hasRefusalAt(pos) {
		return
	}
	switch {
	case found.rule == diag.UnmergeableDefinition && place.Package.Owned:
		p.pass.Report.Addf(found.rule, pos, "a server with these definitions fails each apply that fills %s: %s", subject, found.text)
	case found.rule == diag.UnmergeableDefinition:
		// The user cannot change a dependency, and may never fill its list.
	case place.Package.TakesBlame():
		p.pass.Report.Addf(found.rule, pos, "a server does not start with the definition of %s: %s", subject, found.text)
	default:
		p.pass.Report.Addf(found.rule, pos, "this brings in %s of %s, with whose definition a server does not start: %s; %s",
			subject, place.Package.Path, found.cause(), p.fixForDependency(pos))
	}
}

// mergeFlaw follows the server, which reads only the tags that fit a field's JSON type.
func (p *plan) mergeFlaw(f field) *flaw {
	isSkipped := func(t *gengo.Type) bool { return isWrapper(t) && !isPlain(t) }
	layers, tags := slices.DeleteFunc(f.layers(), isSkipped), mergeTagsIn(f.CommentLines)
	switch outer := layers[0]; {
	case outer.Kind == gengo.Interface:
		return tags.mapFlaw()
	case isPlain(outer):
		return nil
	case outer.Kind == gengo.Slice || outer.Kind == gengo.Array:
		if found := tags.listFlaw(); found != nil {
			return found
		}
		return p.itemFlaw(tags, layers[1])
	}
	return tags.mapFlaw()
}

func (m mergeTags) mapFlaw() *flaw {
	return choiceFlaw("map or struct type", m.mapType, "atomic", "granular")
}

func (m mergeTags) listFlaw() *flaw {
	switch {
	case len(m.listType) == 0:
		return choiceFlaw("patch strategy", m.patchStrategy, "merge", "retainKeys", "merge,retainKeys")
	case slices.Equal(m.listType, []string{"map"}) && len(m.listKeys) == 0:
		return refusedf("+listType=map has no key; add +listMapKey with the JSON name of a field of the items")
	}
	return choiceFlaw("list type", m.listType, "atomic", "set", "map")
}

func choiceFlaw(what string, values []string, choices ...string) *flaw {
	switch {
	case len(values) > 1:
		return refusedf("its %s is set twice; keep one line", what)
	case len(values) == 1 && !slices.Contains(choices, values[0]):
		return refusedf("there is no %s %q; write %s", what, values[0], strings.Join(choices, " or "))
	}
	return nil
}

// identity returns how the server tells a list's items apart: by keys, by value, or not at all.
func (m mergeTags) identity() (keys []string, isSet bool) {
	switch {
	case slices.Contains(m.listType, "map"):
		return m.listKeys, false
	case len(m.listType) > 0:
		return nil, m.listType[0] == "set"
	case len(m.patchStrategy) > 0 && strings.HasPrefix(m.patchStrategy[0], "merge"):
		return m.patchKey, len(m.patchKey) == 0
	}
	return nil, false
}

func (p *plan) itemFlaw(tags mergeTags, item *gengo.Type) *flaw {
	keys, isSet := tags.identity()
	switch {
	case describesItself(item) || item.Kind == gengo.Interface:
		// Its JSON type is not known here.
	case isSet && !isPlain(item):
		return unmergeablef("a list that is merged without keys can hold only strings, numbers and booleans; " +
			"make it +listType=atomic, or +listType=map with +listMapKey")
	case len(keys) == 0 || item.Kind == gengo.Map:
	case item.Kind != gengo.Struct || isPlain(item):
		return unmergeablef("its items have no fields to be keys; make it +listType=set or +listType=atomic")
	case !slices.ContainsFunc(p.fieldsOf(item), func(f field) bool { return slices.Contains(keys, f.property) }):
		return unmergeablef("%s has no field with the JSON name %q; correct the list's key", item.Name.Name, keys[0])
	}
	return nil
}
