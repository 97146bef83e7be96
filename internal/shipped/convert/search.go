package convert

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"
)

// change is one saved value, with its place in an object.
type change struct {
	at place
	// steps lead there from the root. Each is a name or a position.
	steps []any
	// The change sets value, which may be unset. With order, it moves a list's items instead.
	value any
	order []int
	// isAddition says that translation alone put nothing there when the value was saved.
	isAddition bool
}

// isLate reports whether the holder had no field for the value when it was saved, and has one now. A later release
// has then added that field.
func (c change) isLate() bool { return c.isAddition && c.at.isShared }

func (c change) applied(plain object) object { return applied([]change{c}, plain) }

// applied returns a copy of plain with the changes.
func applied(changes []change, plain object) object {
	result := runtime.DeepCopyJSON(plain)
	for _, c := range changes {
		c.put(result, c.steps)
	}
	return result
}

// put changes a value, and creates the structs on the way.
func (c change) put(value any, steps []any) any {
	items, _ := value.([]any)
	if len(steps) == 0 && c.order == nil {
		return c.value
	}
	if len(steps) == 0 {
		moved := make([]any, len(items))
		for i, position := range c.order {
			moved[position] = items[i]
		}
		return moved
	}
	if position, isItem := steps[0].(int); isItem {
		items[position] = c.put(items[position], steps[1:])
		return items
	}
	fields, isObject := value.(object)
	if !isObject {
		fields = object{}
	}
	name := steps[0].(string)
	set(fields, name, c.put(get(fields, name), steps[1:]))
	return fields
}

// search walks a record beside a translated object, and finds the saved values whose places are
// still there and have not been edited. The record may be forged, so nothing in it is trusted.
type search struct {
	changes  []change
	problems []string
}

func (s *search) report(at place, what string, subject any) {
	s.problems = append(s.problems, problem(at.path+" "+what, subject))
}

func (s *search) visit(at place, steps []any, saved *node, plain any) {
	switch {
	case saved == nil:
	case saved.Value != nil || saved.Unset:
		s.visitValue(at, steps, saved, plain)
	case saved.In != nil:
		s.visitFields(at, steps, saved, plain)
	default:
		s.visitItems(at, steps, saved, plain)
	}
}

func step(steps []any, next any) []any { return append(slices.Clip(steps), next) }

func (s *search) visitValue(at place, steps []any, saved *node, plain any) {
	value := decode(string(saved.Value))
	if _, isItem := steps[len(steps)-1].(int); isItem && !isSet(value) {
		return
	}
	fields, isObject := value.(object)
	_, isPlainObject := plain.(object)
	_, isList := value.([]any)
	isAddition := saved.Was == ""
	switch {
	case isAddition && isObject && isPlainObject:
		// The holder has filled a part of the struct since.
		for _, name := range namesIn(fields) {
			s.visitValue(at.below(name), step(steps, name), &node{Value: encode(fields[name])}, get(plain, name))
		}
	case equal(value, plain):
	case digest(plain) == saved.Was, saved.Was == emptyDigest && !isSet(plain):
		s.changes = append(s.changes, change{at: at, steps: steps, value: value, isAddition: isAddition})
	case isAddition && isDefault(at.theirs, plain):
		// The server has filled a new field of the holder, and no client has chosen that value.
		s.changes = append(s.changes, change{at: at, steps: steps, value: value, isAddition: true})
	case !isAddition && isList && !isEmpty(plain):
		s.report(at, "has items that this version cannot show, and that an edit here would lose", plain)
	}
}

func (s *search) visitFields(at place, steps []any, saved *node, plain any) {
	if _, isObject := plain.(object); !isObject {
		hasNotBeenRemoved := saved.IsNew || !at.isShared || at.theirs != nil && at.theirs.Stays
		if isSet(plain) || !hasNotBeenRemoved {
			s.drop(at, saved)
			return
		}
	}
	for _, name := range namesIn(saved.In) {
		s.visit(at.below(name), step(steps, name), saved.In[name], get(plain, name))
	}
}

// Dormant is the text of a problem that a write to the main resource must not add. A write to the status may add
// it.
const Dormant = "has saved values for a part that is not there"

// drop passes over what was saved in a part that a client has removed.
//
// In the status, that is a problem. Someone who may not write the status could plant such a value,
// and it would appear once the controller adds the part.
func (s *search) drop(at place, saved *node) {
	if at.path == ".status" || strings.HasPrefix(at.path, ".status.") {
		s.report(at, Dormant, string(encode(saved)))
	}
}

func (s *search) visitItems(at place, steps []any, saved *node, plain any) {
	items, _ := plain.([]any)
	entries := slices.DeleteFunc(slices.Clone(saved.Items), func(entry *item) bool { return entry == nil })
	find := findByFingerprint
	if len(entries) > 0 && entries[0].Key != nil {
		find = findByKey
	}
	found, isInDoubt := find(at, entries, items)
	if isInDoubt {
		s.report(at, unsureOfItems, plain)
	}
	isTaken := map[int]bool{}
	for i, entry := range entries {
		switch {
		case entry.holdsNothing() || isTaken[found[i]]:
		case found[i] == notFound:
			s.drop(at, &node{Items: []*item{entry}})
		default:
			isTaken[found[i]] = true
			s.visit(at.below(each), step(steps, found[i]), &entry.node, items[found[i]])
		}
	}
	if len(items) > 0 && isOrderOf(saved.Order, items) && digest(plain) == saved.Was {
		s.changes = append(s.changes, change{at: at, steps: steps, order: saved.Order})
	}
}

const unsureOfItems = "has no keys that tell which item keeps which saved values; " +
	"edit the list through the version that shows those values"

func isOrderOf(order []int, items []any) bool {
	sorted := slices.Clone(order)
	slices.Sort(sorted)
	for i, position := range sorted {
		if position != i {
			return false
		}
	}
	return len(order) == len(items)
}
