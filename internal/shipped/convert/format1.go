package convert

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Format 1 was made from Go structs, and differs from the current one in three ways:
//
//   - Its digests are those of the JSON that Go encodes, and an empty value has none.
//   - A list's items are under "in", with names such as name=http or #DIGEST#1.
//   - It has null for a field that is unset, and nothing for a field that is zero.

// fromFormat1 returns a node in the current format. inGo is plain as Go encodes it.
func (s *search) fromFormat1(at place, saved *node, plain, inGo any) *node {
	items, isList := plain.([]any)
	switch {
	case saved == nil:
		return nil
	case saved.Value != nil:
		isUnedited := saved.Was == digest(inGo) || saved.Was == digest(plain) || saved.Was == "" && isEmpty(plain)
		if !isUnedited {
			return &node{Value: saved.Value, Was: saved.Was}
		}
		if string(saved.Value) == "null" {
			return &node{Unset: true, Was: digest(plain)}
		}
		return &node{Value: saved.Value, Was: digest(plain)}
	case isList:
		itemsInGo, _ := inGo.([]any)
		if len(itemsInGo) != len(items) {
			itemsInGo = items
		}
		return s.itemsFromFormat1(at, saved, items, itemsInGo)
	case saved.IsNew && len(saved.In) == 0:
		return &node{Value: encode(object{})}
	}
	current := &node{In: map[string]*node{}, IsNew: saved.IsNew}
	for name, inner := range saved.In {
		current.In[name] = s.fromFormat1(at.below(name), inner, get(plain, name), get(inGo, name))
	}
	return current
}

func (s *search) itemsFromFormat1(at place, saved *node, items, inGo []any) *node {
	names := namesOfFormat1(saved, inGo)
	current := &node{}
	for i, name := range names {
		entry := &item{Has: fingerprintOf(items[i]).String()}
		if inner := s.fromFormat1(at.below(each), saved.In[name], items[i], inGo[i]); name != "" && inner != nil {
			entry.node = *inner
		}
		current.Items = append(current.Items, entry)
	}
	isNamed := map[string]bool{}
	for _, name := range names {
		isNamed[name] = true
	}
	for name, inner := range saved.In {
		switch {
		case isNamed[name]:
		case contentName.MatchString(name) && isNamed[""]:
			s.report(at, unsureOfItems, items)
		default:
			s.drop(at, inner)
		}
	}
	return current
}

var (
	// contentName matches the end of the name of an item that has no key of its own.
	contentName = regexp.MustCompile(`#[0-9a-f]*#[0-9]+$`)
	keyInName   = regexp.MustCompile(`(?:^|,)([\w.-]+)=`)
)

// namesOfFormat1 returns the name under which each item is saved, or "".
func namesOfFormat1(saved *node, items []any) []string {
	var keys []string
	// byContent holds the names that end in a digest and a count, without the key before that.
	byContent := map[string]string{}
	for _, name := range namesIn(saved.In) {
		if ending := contentName.FindString(name); ending != "" {
			byContent[ending] = name
			continue
		}
		for _, match := range keyInName.FindAllStringSubmatch(name, 8) {
			if !slices.Contains(keys, match[1]) && len(keys) < 8 {
				keys = append(keys, match[1])
			}
		}
	}

	names := make([]string, len(items))
	isTaken, counts := map[string]bool{}, map[string]int{}
	claim := func(i int, name string) {
		if names[i] == "" && saved.In[name] != nil && !isTaken[name] {
			names[i], isTaken[name] = name, true
		}
	}
	claimByContent := func(i int, content any) {
		sum := strings.TrimPrefix(digest(content), emptyDigest)
		counts[sum]++
		claim(i, byContent[fmt.Sprint("#", sum, "#", counts[sum])])
	}
	byKey := map[string]string{}
	for name := range saved.In {
		byKey[sortedParts(name)] = name
	}
	for i, item := range items {
		claimByContent(i, item)
		claim(i, byKey[keyName(item, keys)])
	}
	// A release may have given the item a field since.
	for i, item := range items {
		fields, _ := item.(object)
		for _, name := range namesIn(fields) {
			if names[i] == "" && len(byContent) > 0 && !isEmpty(fields[name]) {
				claimByContent(i, joined(item, object{name: nil}))
			}
		}
	}
	return names
}

// keyName returns the sorted parts of a name such as port=80,protocol=TCP.
func keyName(item any, keys []string) string {
	var parts []string
	for _, key := range keys {
		if value := keyValue(nil, item, key); value != nil {
			parts = append(parts, fmt.Sprint(key, "=", value))
		}
	}
	return sortedParts(strings.Join(parts, ","))
}

func sortedParts(name string) string {
	parts := strings.Split(name, ",")
	slices.Sort(parts)
	return strings.Join(parts, ",")
}

// withZerosOfFormat1 adds the zeros that Go always sends, in the fields that the holder lacks.
// Format 1 did not save them, and one may be required, or stand against a default.
func withZerosOfFormat1(at place, value, inGo any) any {
	switch inGo := inGo.(type) {
	case object:
		fields, isObject := value.(object)
		if !isObject {
			return value
		}
		filled := object{}
		for _, name := range namesIn(fields, inGo) {
			set(filled, name, withZerosOfFormat1(at.below(name), get(fields, name), get(inGo, name)))
		}
		return filled
	case []any:
		items, _ := value.([]any)
		if len(items) == 0 || len(items) != len(inGo) {
			return value
		}
		filled := make([]any, len(items))
		for i := range items {
			filled[i] = withZerosOfFormat1(at.below(each), items[i], inGo[i])
		}
		return filled
	}
	if !isSet(value) && !at.isShared && inGo != nil {
		return inGo
	}
	return value
}
