package convert

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"sort"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// Values are JSON as apimachinery decodes it. They are shared, so a function may change only a value that it has
// made.
type object = map[string]any

// unset stands for a field that is not there, since nil is JSON's null.
var unset any = struct{}{}

func isSet(value any) bool { return value != unset }

// get returns the value at a path, or unset.
func get(value any, path ...string) any {
	for _, name := range path {
		fields, _ := value.(object)
		inner, isThere := fields[name]
		if !isThere {
			return unset
		}
		value = inner
	}
	return value
}

func set(fields object, name string, value any) {
	if isSet(value) {
		fields[name] = value
	} else {
		delete(fields, name)
	}
}

// nested returns a value inside one object for each step of a path.
func nested(path []string, value any) any {
	if len(path) == 0 || !isSet(value) {
		return value
	}
	return object{path[0]: nested(path[1:], value)}
}

// joined returns the fields of both values, at any depth. Where only one can stand, the second wins.
func joined(first, second any) any {
	if !isSet(second) {
		return first
	}
	a, isFirstObject := first.(object)
	b, isSecondObject := second.(object)
	if !isFirstObject || !isSecondObject {
		return second
	}
	both := maps.Clone(a)
	for name, value := range b {
		both[name] = joined(get(a, name), value)
	}
	return both
}

// namesIn returns the sorted keys of some maps, each once.
func namesIn[T any](all ...map[string]T) []string {
	var names []string
	isListed := map[string]bool{}
	for _, fields := range all {
		for name := range fields {
			if !isListed[name] {
				names = append(names, name)
			}
			isListed[name] = true
		}
	}
	sort.Strings(names)
	return names
}

// equal is several times faster than reflect.DeepEqual, which would be much of a conversion.
func equal(a, b any) bool {
	switch a := a.(type) {
	case object:
		fields, isObject := b.(object)
		return isObject && maps.EqualFunc(a, fields, equal)
	case []any:
		items, isList := b.([]any)
		return isList && slices.EqualFunc(a, items, equal)
	}
	return a == b
}

// encode takes a value that has come from JSON, and so cannot fail.
func encode(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}

// decode takes JSON that is known to be valid. No text gives unset.
func decode(text string) any {
	var value any
	if utiljson.Unmarshal([]byte(text), &value) != nil {
		return unset
	}
	return value
}

// recode fills a Go value or plain JSON from either.
func recode[T any](from any, into *T) error {
	text, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return utiljson.Unmarshal(text, into)
}

// essence returns a value without its empty parts, or nil if that leaves nothing. Go clients add
// and drop such parts without meaning to.
func essence(value any) any {
	switch value := value.(type) {
	case object:
		fields := object{}
		for name, inner := range value {
			if inner = essence(inner); inner != nil && !isZero(inner) {
				fields[name] = inner
			}
		}
		if len(fields) == 0 {
			return nil
		}
		return fields
	case []any:
		if len(value) == 0 {
			return nil
		}
		items := make([]any, len(value))
		for i := range value {
			items[i] = essence(value[i])
		}
		return items
	}
	return value
}

// isZero reports whether omitempty would drop a value.
func isZero(value any) bool {
	switch value := value.(type) {
	case object:
		return len(value) == 0
	case []any:
		return len(value) == 0
	}
	return value == nil || value == false || value == "" || value == int64(0) || value == float64(0)
}

func isEmpty(value any) bool { return !isSet(value) || isZero(essence(value)) }

// emptyDigest is the digest of a value that is there, and holds nothing.
const emptyDigest = "empty"

// digest identifies the essence of a value. It is "" for unset.
func digest(value any) string {
	switch {
	case !isSet(value):
		return ""
	case isEmpty(value):
		return emptyDigest
	}
	return hash(string(encode(essence(value))), 8)
}

func hash(text string, bytes int) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:bytes])
}

// withoutExtras returns what the hub has of a value of the union.
func withoutExtras(value any) any {
	switch value := value.(type) {
	case object:
		fields := object{}
		for name, inner := range value {
			if !strings.HasPrefix(name, extraPrefix) {
				fields[name] = withoutExtras(inner)
			}
		}
		return fields
	case []any:
		items := make([]any, len(value))
		for i := range value {
			items[i] = withoutExtras(value[i])
		}
		return items
	}
	return value
}
