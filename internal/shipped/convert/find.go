package convert

import (
	"slices"
	"strings"
)

// findByKey returns the position of each saved item in a list. It goes by the keys that the list
// had when they were saved, which a release may have changed since.
func findByKey(at place, entries []*item, items []any) (found []int, isInDoubt bool) {
	paths := namesIn(entries[0].Key)
	positions := map[string][]int{}
	for i, item := range items {
		text := keyText(at.own, item, paths)
		positions[text] = append(positions[text], i)
	}
	for _, entry := range entries {
		var text strings.Builder
		for _, path := range paths {
			text.WriteString(string(entry.Key[path]) + ",")
		}
		fitting := positions[text.String()]
		isInDoubt = isInDoubt || len(fitting) > 1
		found = append(found, append(fitting, notFound)[0])
	}
	return found, isInDoubt
}

// findByFingerprint is findByKey for items that were saved without keys.
//
// An item may move, gain values or go, and others may be added. But if an item with saved values
// has gone while another has come, that may be an edit or a replacement. The saved values then go
// to the likeliest item, and the doubt is reported.
func findByFingerprint(at place, entries []*item, items []any) (found []int, isInDoubt bool) {
	earlier := make([]fingerprint, len(entries))
	for i, entry := range entries {
		earlier[i] = strings.Fields(entry.Has)
	}
	current := fingerprintsOf(items)
	if byKey := pairByNewKeys(at.own, earlier, current); byKey != nil {
		return byKey.found, false
	}

	p := newPairing(earlier, current)
	p.pairEqual()
	p.pairGrown()
	// Of two items that look alike, either may be the one that has gone.
	matters, stays := map[string]bool{}, map[string]bool{}
	for i, entry := range entries {
		matters[entry.Has] = matters[entry.Has] || holdsMoreThanDefaults(at.own.child(each), &entry.node)
		stays[entry.Has] = stays[entry.Has] || p.found[i] != notFound
	}
	gone, come := p.open()
	isInDoubt = slices.ContainsFunc(gone, func(i int) bool {
		return matters[entries[i].Has] && (len(come) > 0 || stays[entries[i].Has])
	})
	p.guess()
	return p.found, isInDoubt
}

// pairByNewKeys returns nil unless a release has given the list keys, and they tell its items apart.
func pairByNewKeys(list *Field, earlier, current []fingerprint) *pairing {
	if list == nil || len(list.Keys) == 0 {
		return nil
	}
	var keys [2][]fingerprint
	for side, all := range [2][]fingerprint{earlier, current} {
		isSeen := map[string]bool{}
		for _, words := range all {
			key := words.onlyOf(list.Keys)
			if isSeen[key.String()] {
				return nil
			}
			isSeen[key.String()] = true
			keys[side] = append(keys[side], key)
		}
	}
	p := newPairing(keys[0], keys[1])
	p.pairEqual()
	// A key may be new to the holder, or have a new default.
	p.pairGrown()
	return p
}

func holdsMoreThanDefaults(f *Field, saved *node) bool {
	if saved == nil {
		return false
	}
	for name, inner := range saved.In {
		if holdsMoreThanDefaults(f.child(name), inner) {
			return true
		}
	}
	for _, entry := range saved.Items {
		if entry != nil && holdsMoreThanDefaults(f.child(each), &entry.node) {
			return true
		}
	}
	return saved.Value != nil && !isDefault(f, decode(string(saved.Value)))
}
