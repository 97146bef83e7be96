package compare

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// Manifests compares two YAML files. It also returns the difference of each object
// that the old one has, by name.
func Manifests(old, fresh Manifest) (whole Difference, byName map[string]Difference) {
	byName = map[string]Difference{}
	for _, before := range old.Documents {
		var d Difference
		if after := fresh.Find(before.Title()); after != nil {
			d = objects(before, after)
		} else {
			d.losef("all of it")
		}
		byName[before.Name()] = d
		prefix := ""
		if len(old.Documents) > 1 {
			prefix = before.Title() + ": "
		}
		for _, lost := range d.Lost {
			whole.losef("%s%s", prefix, lost)
		}
		for _, gained := range d.Gained {
			whole.gainf("%s%s", prefix, gained)
		}
		whole.Reworded += d.Reworded
	}
	for _, after := range fresh.Documents {
		if old.Find(after.Title()) == nil {
			whole.Added = append(whole.Added, after.Title())
		}
	}
	if lost := firstLost(old.comments, fresh.comments); lost != "" {
		whole.losef("the comment %q", lost)
	}
	return whole, byName
}

// Find returns the object with a title, or nil.
func (m Manifest) Find(title string) Document {
	for _, document := range m.Documents {
		if document.Title() == title {
			return document
		}
	}
	return nil
}

func objects(before, after Document) Difference {
	var d Difference
	d.values(nil, essence(before), essence(after))
	// An addition can take away too, as a field that becomes required does.
	if before.IsCRD() && len(d.Gained) > 0 && len(d.Lost) == 0 {
		for _, change := range breaking.Compare(asSet(before), asSet(after), nil) {
			if change.Severity == diag.Error {
				cause, _, _ := strings.Cut(change.Message, "; ")
				_, cause, _ = strings.Cut(cause, before.Name())
				d.losef("compatibility at%s", cause)
			}
		}
	}
	return d
}

// asSet is empty for a document that is no valid CRD, whose values are compared all the same.
func asSet(d Document) breaking.Set {
	read := crdfile.Set{}
	if encoded, err := json.Marshal(d); err != nil || read.Add("", encoded) != nil {
		return nil
	}
	return breaking.SetOf(read)
}

// essence leaves out what only tells one release of controller-gen from another.
func essence(d Document) map[string]any {
	object := maps.Clone(map[string]any(d))
	delete(object, "status")
	if metadata, hasMetadata := d.At("metadata").(map[string]any); hasMetadata {
		metadata = maps.Clone(metadata)
		delete(metadata, "creationTimestamp")
		if annotations, hasAny := metadata["annotations"].(map[string]any); hasAny {
			annotations = maps.Clone(annotations)
			delete(annotations, ctools.VersionAnnotation)
			metadata["annotations"] = annotations
		}
		object["metadata"] = metadata
	}
	if d.IsRole() {
		var grants []any
		for _, grant := range d.Grants() {
			grants = append(grants, grant)
		}
		object["rules"] = grants
	}
	return object
}

func (d *Difference) values(at keyPath, before, after any) {
	oldObject, wasObject := before.(map[string]any)
	newObject, isObject := after.(map[string]any)
	oldList, wasList := before.([]any)
	newList, isList := after.([]any)
	switch {
	case reflect.DeepEqual(before, after):
	case at.isDescription():
		d.Reworded++
	case at.isField() && after == nil:
		d.losef("the field %s", at)
	case at.isField() && before == nil:
		d.gainf("the field %s", at)
	case wasObject && isObject, at.isContainer() && (wasObject || isObject):
		d.entries(at, oldObject, newObject)
	case (wasList || before == nil) && (isList || after == nil):
		d.lists(at, oldList, newList)
	case after == nil:
		d.losef("%s: %s", at, show(before))
	case before == nil:
		d.gainf("%s: %s", at, show(after))
	default:
		d.losef("%s: %s, which becomes %s", at, show(before), show(after))
	}
}

func (d *Difference) entries(at keyPath, before, after map[string]any) {
	for _, key := range keysOfBoth(before, after) {
		d.values(at.with(key), before[key], after[key])
	}
}

// lists pairs objects by name, and otherwise takes a list for a set.
func (d *Difference) lists(at keyPath, before, after []any) {
	oldByName, newByName := byName(before), byName(after)
	if len(oldByName) == len(before) && len(newByName) == len(after) {
		d.entries(at, oldByName, newByName)
		return
	}
	// The schemas in allOf and its like have descriptions and fields of their own.
	if len(before) == len(after) && strings.HasSuffix(at[len(at)-1], "Of") {
		for i := range before {
			d.values(at.with(strconv.Itoa(i)), before[i], after[i])
		}
		return
	}
	for _, item := range missingFrom(after, before) {
		d.losef("%s: %s", at, show(item))
	}
	for _, item := range missingFrom(before, after) {
		d.gainf("%s: %s", at, show(item))
	}
}

func byName(list []any) map[string]any {
	named := map[string]any{}
	for _, item := range list {
		if object, isObject := item.(map[string]any); isObject && Document(object).Text("name") != "" {
			named[Document(object).Text("name")] = item
		}
	}
	return named
}

func missingFrom(list, wanted []any) []any {
	present := map[string]bool{}
	for _, item := range list {
		present[fmt.Sprint(item)] = true
	}
	return slices.DeleteFunc(slices.Clone(wanted), func(item any) bool { return present[fmt.Sprint(item)] })
}

func show(value any) string {
	if text, isText := value.(string); isText {
		return excerpt(text)
	}
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	// What JSON cannot hold is shown as nothing, beside its place.
	_ = encoder.Encode(value)
	return excerpt(strings.TrimSpace(encoded.String()))
}
