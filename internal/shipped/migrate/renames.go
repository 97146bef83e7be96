package migrate

import (
	"slices"

	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/value"
)

// Each is the step to any item of a list, or entry of a map.
const Each = "[*]"

// Renames says where one version has the values of another. A value that no Move covers has the same path in both.
type Renames struct {
	From, To string
	Moves    []Move
	// IsComplete says that no hand-written function has a say.
	IsComplete bool
}

// Move is for one place and all below it. To is empty if the other version lacks the value.
type Move struct{ From, To []string }

// way leads from one version of a CRD to another.
type way struct {
	Renames
	// from is nil for a version that is gone.
	from, to *schema
}

func (r *run) way(from, to string) way {
	w := way{from: r.CRD.version(from).root(), to: r.CRD.version(to).root()}
	if w.from != nil && w.to != nil && !r.CRD.hasWebhook() {
		// The server only changes the label, whatever the Go types say.
		w.IsComplete = true
		return w
	}
	for _, known := range r.Renames {
		// The Go types may be those of another release than the cluster has.
		if known.From == from && known.To == to && !slices.ContainsFunc(known.Moves, w.contradicts) {
			w.Renames = known
		}
	}
	return w
}

// contradicts reports whether a move starts or ends at a place that the cluster's schemas lack.
func (w way) contradicts(move Move) bool {
	return len(move.To) > 0 && (w.from != nil && !w.from.has(move.From) || !w.to.has(move.To))
}

// translate returns the path of a value in the other version, or nil.
//
// If the renames do not settle it, a path is taken to mean the same where both schemas have the same
// sort of value there. Any other is not certain, and only the server can tell.
func (w way) translate(path fieldpath.Path) (translated fieldpath.Path, isCertain bool) {
	translated = w.rename(path)
	if translated == nil {
		return nil, w.IsComplete
	}
	own, other := w.from.at(path), w.to.at(translated)
	if other == nil {
		return translated, false
	}
	return translated, w.IsComplete || own == nil || own.Type == other.Type || own.isScalar() && other.isScalar()
}

func (w way) rename(path fieldpath.Path) fieldpath.Path {
	var longest Move
	for _, move := range w.Moves {
		if len(move.From) > len(longest.From) && startsWith(path, move.From) {
			longest = move
		}
	}
	if longest.From != nil && len(longest.To) == 0 {
		return nil
	}

	withKeys := slices.Clone(path)
	var items fieldpath.Path
	for i := range path {
		if path[i].Key != nil {
			withKeys[i].Key = w.renameKeys(path[:i+1])
		}
		if i < len(longest.From) && longest.From[i] == Each {
			items = append(items, withKeys[i])
		}
	}
	// No move leads into or out of a list or map, so both paths have the same items.
	var renamed fieldpath.Path
	for _, name := range longest.To {
		if name == Each && len(items) > 0 {
			renamed, items = append(renamed, items[0]), items[1:]
		} else {
			renamed = append(renamed, fieldpath.PathElement{FieldName: &name})
		}
	}
	return extended(renamed, withKeys[len(longest.From):]...)
}

// renameKeys returns those keys of an item that are fields of the item in the other version too.
func (w way) renameKeys(item fieldpath.Path) *value.FieldList {
	var keys value.FieldList
	anyItem := slices.Clone(item)
	for i := range anyItem {
		anyItem[i].Key = nil
	}
	for _, key := range *item[len(item)-1].Key {
		field := w.rename(extended(anyItem, fieldpath.PathElement{FieldName: &key.Name}))
		if last := len(field) - 1; last > 0 && field[last-1].FieldName == nil {
			keys = append(keys, value.Field{Name: *field[last].FieldName, Value: key.Value})
		}
	}
	keys.Sort()
	return &keys
}

func startsWith(path fieldpath.Path, names []string) bool {
	return len(path) >= len(names) && slices.EqualFunc(path[:len(names)], names, func(element fieldpath.PathElement, name string) bool {
		return name == Each || element.FieldName != nil && *element.FieldName == name
	})
}
