package compare

import (
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Edit is an entry of overrides in crdsmith.yaml.
type Edit struct {
	Kind    string         `yaml:"kind"`
	Version string         `yaml:"version,omitempty"`
	Path    string         `yaml:"path,omitempty"`
	Schema  map[string]any `yaml:"schema,omitempty,flow"`
	Replace bool           `yaml:"replace,omitempty"`
	Rule    string         `yaml:"rule,omitempty"`
	Message string         `yaml:"message,omitempty"`
}

// Edits returns the overrides that turn the schemas of a new CRD into those of an old one, descriptions aside.
func Edits(old, fresh Document) []Edit {
	var all []Edit
	versions := old.Items("spec", "versions")
	for _, before := range versions {
		for _, after := range fresh.Items("spec", "versions") {
			if before.Text("name") != after.Text("name") {
				continue
			}
			place := Edit{Kind: old.Text("spec", "names", "kind")}
			if len(versions) > 1 {
				place.Version = before.Text("name")
			}
			all = append(all, place.between(before.object("schema", "openAPIV3Schema"), after.object("schema", "openAPIV3Schema"))...)
		}
	}
	return all
}

// object is At for an object.
func (d Document) object(keys ...string) Document {
	object, _ := d.At(keys...).(map[string]any)
	return object
}

func (e Edit) below(step string) Edit {
	e.Path = strings.TrimPrefix(e.Path+step, ".")
	return e
}

// between returns the edits at and below one node.
func (e Edit) between(old, fresh Document) []Edit {
	if fresh["type"] != nil && old["type"] != fresh["type"] || fresh["properties"] != nil && old["properties"] == nil {
		e.Schema, e.Replace = old, true
		return []Edit{e}
	}

	var others []Edit
	changed := map[string]any{}
	for _, keyword := range keysOfBoth(old, fresh) {
		before, after := old.object(keyword), fresh.object(keyword)
		switch {
		case keyword == "description" || reflect.DeepEqual(old[keyword], fresh[keyword]):
		case keyword == "properties":
			fields := map[string]any{}
			for _, name := range keysOfBoth(before, after) {
				if before[name] == nil || after[name] == nil {
					fields[name] = before[name]
					continue
				}
				others = append(others, e.below("."+strings.ReplaceAll(name, ".", `\.`)).between(before.object(name), after.object(name))...)
			}
			if len(fields) > 0 {
				changed[keyword] = fields
			}
		case (keyword == "items" || keyword == "additionalProperties") && before != nil && after != nil:
			others = append(others, e.below("[*]").between(before, after)...)
		case keyword == "x-kubernetes-validations" && e.addedRules(old.Items(keyword), fresh.Items(keyword)) != nil:
			others = append(others, e.addedRules(old.Items(keyword), fresh.Items(keyword))...)
		default:
			changed[keyword] = old[keyword]
		}
	}
	if e.Schema = changed; len(changed) == 0 {
		return others
	}
	return append([]Edit{e}, others...)
}

// addedRules returns an edit for each CEL rule that only the old schema has, so that the markers' own rules need no copy.
// It returns nil unless the old rules start with the new ones, and each further rule has nothing but a rule and a message.
func (e Edit) addedRules(old, fresh []Document) []Edit {
	if len(old) < len(fresh) || len(fresh) > 0 && !reflect.DeepEqual(old[:len(fresh)], fresh) {
		return nil
	}
	var added []Edit
	for _, rule := range old[len(fresh):] {
		if slices.ContainsFunc(keysOfBoth(rule, nil), func(key string) bool { return key != "rule" && key != "message" }) {
			return nil
		}
		e.Rule, e.Message = rule.Text("rule"), rule.Text("message")
		added = append(added, e)
	}
	return added
}

func keysOfBoth(a, b map[string]any) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b)))))
}
