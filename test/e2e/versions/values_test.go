package versions

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	utiljson "k8s.io/apimachinery/pkg/util/json"
)

type object = map[string]any

// values is an object in no version: each value as JSON, by a path of field IDs and keys, such as
// /spec/f4/[2]/f6. An optional struct, a list, a map and each of their items is there as "{}".
// A span is text in every version.
type values map[string]string

const present = "{}"

func toJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func fromJSON(text string) (value any) {
	_ = utiljson.Unmarshal([]byte(text), &value)
	return value
}

func (v values) paths() []string { return slices.Sorted(maps.Keys(v)) }

func parentOf(path string) string { return path[:strings.LastIndex(path, "/")] }

func isWithin(path, outer string) bool { return strings.HasPrefix(path+"/", outer+"/") }

func isItem(path string) bool { return strings.HasSuffix(path, "]") }

func (v values) remove(outer string) {
	maps.DeleteFunc(v, func(path, _ string) bool { return isWithin(path, outer) })
}

// fieldAt returns the field of a path. That of an item is its list or map.
func (a *api) fieldAt(path string) *field {
	if isItem(path) {
		path = parentOf(path)
	}
	return a.byID[path[strings.LastIndex(path, "/")+1:]]
}

// meaning is the same for two values that say the same. A default says as much as no value.
func (a *api) meaning(path, value string) string {
	switch f := a.fieldAt(path); {
	case value == f.defaultValue:
		return ""
	case f.shape == span && value != "":
		duration, _ := time.ParseDuration(strings.Trim(value, `"`))
		return duration.String()
	}
	return value
}

// flatten returns the values of an object in a version.
func (a *api) flatten(obj object, version string) values {
	all := values{}
	var visit func(parent *field, path string, content object)
	visit = func(parent *field, path string, content object) {
		for _, f := range parent.children {
			value, at := content[f.in[version]], path+"/"+f.id
			if name, isBoxed := strings.CutPrefix(f.in[version], "box."); isBoxed {
				box, _ := content["box"].(object)
				value = box[name]
			}
			if value == nil || f.isKey() {
				continue
			}
			if f.shape > plainStruct {
				all[at] = present
			}
			item := func(key, content any) {
				all[fmt.Sprint(at, "/[", key, "]")] = present
				visit(f, fmt.Sprint(at, "/[", key, "]"), content.(object))
			}
			switch {
			case f.shape == list:
				for _, content := range value.([]any) {
					item(content.(object)[itemKey], content)
				}
			case f.shape == dictionary:
				for key, content := range value.(object) {
					item(key, content)
				}
			case f.shape >= plainStruct:
				visit(f, at, value.(object))
			case f.shape == span && !f.textIn[version]:
				all[at] = fmt.Sprintf(`"%ds"`, value)
			default:
				all[at] = toJSON(value)
			}
		}
	}
	visit(a.root, "", obj)
	return all
}

// render returns the spec and status that a client of a version sends for some values. It shuffles each list.
func (a *api) render(all values, version string) object {
	var contentOf func(parent *field, path string) object
	valueOf := func(f *field, at string) any {
		items, entries := []any{}, object{}
		for _, path := range all.paths() {
			if key, isOwn := strings.CutPrefix(path, at+"/["); isOwn && parentOf(path) == at {
				key, item := strings.TrimSuffix(key, "]"), contentOf(f, path)
				items, entries[key] = append(items, item), item
				if f.shape == list {
					item[itemKey] = fromJSON(key)
				}
			}
		}
		a.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
		switch {
		case f.shape == plainStruct && len(contentOf(f, at)) > 0, f.shape == optionalStruct && all[at] != "":
			return contentOf(f, at)
		case all[at] == "":
			return nil
		case f.shape == list:
			return items
		case f.shape == dictionary:
			return entries
		case f.shape == span && !f.textIn[version]:
			duration, _ := time.ParseDuration(strings.Trim(all[at], `"`))
			return int64(duration / time.Second)
		}
		return fromJSON(all[at])
	}
	contentOf = func(parent *field, path string) object {
		content, box := object{}, object{}
		for _, f := range parent.children {
			if f.in[version] == "" {
				continue
			}
			value := valueOf(f, path+"/"+f.id)
			if name, isBoxed := strings.CutPrefix(f.in[version], "box."); value != nil && isBoxed {
				box[name], content["box"] = value, box
			} else if value != nil {
				content[name] = value
			}
		}
		return content
	}
	return contentOf(a.root, "")
}

// fill sets random values for some of the fields that a version has below a path.
func (a *api) fill(all values, parent *field, path, version string) {
	for _, f := range parent.children {
		if f.in[version] != "" && !f.isKey() && a.oneIn(2) {
			a.set(all, f, path+"/"+f.id, version)
		}
	}
}

// set gives a field a random value. To a struct, list or map, it adds some.
func (a *api) set(all values, f *field, path, version string) {
	choices := map[shape][]string{
		text: {`""`, `"a"`, `"b"`, `"usual"`}, unknown: {`"x"`, "0", `["y"]`},
		number: {"0", "0", "1", "2", "3", "4", "5", "7"}, boolean: {"true", "false"},
		words: {"[]", `["*"]`, `["a","b"]`}, span: {`"2m"`, `"1h"`, `"90s"`, `"0s"`},
	}[f.shape]
	if f.shape > plainStruct {
		all[path] = present
	}
	switch {
	case f.shape == span && !f.textIn[version]:
		all[path] = pick(a, `"120s"`, `"5s"`, `"0s"`)
	case choices != nil:
		all[path] = pick(a, choices...)
	case f.shape == list || f.shape == dictionary:
		for range a.IntN(3) {
			// Without keys, an item that goes from 0 to 1 has gained a value, and is not another item.
			key := a.IntN(4)
			if key == 0 && f.shape == list && !a.hasKeys(f) {
				key = 4
			}
			item := fmt.Sprint(path, "/[", key, "]")
			all[item] = present
			a.fill(all, f, item, version)
		}
	default:
		a.fill(all, f, path, version)
	}
}

// edit changes, adds or removes one thing below a path, as a client of a version can.
func (a *api) edit(all values, parent *field, path, version string) {
	visible := slices.DeleteFunc(slices.Clone(parent.children), func(f *field) bool { return f.in[version] == "" || f.isKey() })
	if len(visible) == 0 {
		return
	}
	f := pick(a, visible...)
	path += "/" + f.id
	items := slices.DeleteFunc(all.paths(), func(other string) bool { return !isItem(other) || parentOf(other) != path })
	switch {
	case len(items) > 0 && a.oneIn(5):
		all.remove(pick(a, items...))
	case len(items) > 0 && a.oneIn(2):
		a.edit(all, f, pick(a, items...), version)
	case f.shape == plainStruct, f.shape == optionalStruct && all[path] != "" && !a.oneIn(4):
		a.edit(all, f, path, version)
	case a.oneIn(5):
		all.remove(path)
	default:
		a.set(all, f, path, version)
	}
}
