package conversion

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
)

// visitList settles by which keys each side finds a list's items again, and warns where none do.
func (v *survey) visitList(l *link, r *recipe, paths [2]string) {
	items := v.pairOfItems(r)
	if items == nil {
		return
	}
	var stated, lent [2][]string
	for _, of := range sides {
		stated[of] = v.layouts[of].Keys[paths[of]]
		lent[of.other()] = items.counterparts(stated[of], of.other())
	}
	isByHand := items.bodies[spokeSide].isHandWritten || items.bodies[hubSide].isHandWritten
	for _, of := range sides {
		// A key that the other version lacks says nothing about an item that comes back from there.
		if stated[of] != nil && (isByHand || lent[of.other()] != nil) {
			continue
		}
		if lent[of] != nil {
			v.layouts[of].Keys[paths[of]] = lent[of]
			continue
		}
		delete(v.layouts[of].Keys, paths[of])
		if field := v.leftover(items, of, nil); field != nil {
			v.pass.Report.Addf(diag.UnkeyedList, v.blame(items, l),
				"the items of %s have no keys that both versions hold, so one that is edited through %s loses its %s; "+
					"add +listType=map and a +listMapKey of such a field in either version",
				l.routes[of].last().Name, v.versions[of.other()].Name, field.Name)
		}
	}
	if !isByHand {
		v.checkKeysAgree(l, items, stated, lent)
	}
}

// checkKeysAgree warns if items that one version tells apart can be duplicates in the other.
func (v *survey) checkKeysAgree(l *link, items *pair, stated, lent [2][]string) {
	for _, of := range sides {
		theirs := stated[of.other()]
		isOwnKey := func(key string) bool { return slices.Contains(stated[of], key) }
		covers := len(lent[of]) == len(theirs) && !slices.ContainsFunc(lent[of], func(key string) bool { return !isOwnKey(key) })
		if stated[of] != nil && !covers {
			v.pass.Report.Addf(diag.LossyConversion, v.blame(items, l),
				"%s has the keys %s in %s and %s in %s, where two of its items can then be duplicates, and an apply fails; "+
					"give both versions the same keys",
				l.routes[of].last().Name, strings.Join(theirs, ", "), v.versions[of.other()].Name,
				strings.Join(stated[of], ", "), v.versions[of].Name)
			return
		}
	}
}

// counterparts returns one side's paths, such as ref.name, for fields of the other.
func (p *pair) counterparts(names []string, of side) []string {
	var found []string
	for _, l := range p.links {
		if theirs := l.routes[of.other()]; len(theirs) == 1 && slices.Contains(names, theirs[0].name) {
			found = append(found, strings.TrimPrefix(l.routes[of].String(), "."))
		}
	}
	return found
}

// leftover returns a field in or below a pair that only one side has, or nil.
func (v *survey) leftover(p *pair, of side, above []*pair) *load.Field {
	if slices.Contains(above, p) || p.bodies[of].isHandWritten {
		return nil
	}
	for _, own := range propertiesOf(v.pass.Program, p.types[of]) {
		if !slices.ContainsFunc(p.links, func(l *link) bool { return l.routes[of][0].name == own.name }) {
			return own.field()
		}
	}
	for _, l := range p.links {
		if l.recipes[spokeSide] == nil || v.pairOfItems(l.recipes[spokeSide]) == nil {
			continue
		}
		if field := v.leftover(v.pairOfItems(l.recipes[spokeSide]), of, append(above, p)); field != nil {
			return field
		}
	}
	return nil
}
