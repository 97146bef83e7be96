package keep

import (
	"fmt"
	"reflect"
	"strings"
)

// conversionItem identifies an item of a list, wherever it stands.
type conversionItem struct {
	// key is such as name=http, or empty if the list has no keys.
	key string
	// content is for an item that its key does not tell from the others. It changes with any edit.
	content     string
	isKeyShared bool
}

func (item conversionItem) name() string {
	if item.key == "" || item.isKeyShared {
		return item.content
	}
	return item.key
}

func conversionItems(list reflect.Value, keys []string) []conversionItem {
	items := make([]conversionItem, list.Len())
	count := map[string]int{}
	for i := range items {
		key := conversionKey(list.Index(i), keys)
		content := key + "#" + conversionDigest(list.Index(i))
		count[key]++
		count[content]++
		items[i] = conversionItem{key: key, content: fmt.Sprint(content, "#", count[content])}
	}
	for i := range items {
		items[i].isKeyShared = count[items[i].key] > 1
	}
	return items
}

func conversionKey(item reflect.Value, keys []string) string {
	if len(keys) == 0 {
		return ""
	}
	fields, _ := conversionContent(conversionAddress(item)).(map[string]any)
	var parts []string
	for _, key := range keys {
		if value := conversionLookUp(fields, key); value != nil {
			parts = append(parts, fmt.Sprint(key, "=", value))
		}
	}
	return strings.Join(parts, ",")
}

func conversionLookUp(fields map[string]any, path string) any {
	name, rest, _ := strings.Cut(path, ".")
	if inner, isStruct := fields[name].(map[string]any); isStruct && fields[path] == nil {
		return conversionLookUp(inner, rest)
	}
	return fields[path]
}

// conversionIsReordered reports whether a hand-written function has moved any item.
func conversionIsReordered(own, plain reflect.Value, keys []string) bool {
	identity := func(item reflect.Value) string {
		if key := conversionKey(item, keys); key != "" {
			return key
		}
		return conversionDigest(item)
	}
	before := make([]string, own.Len())
	wasThere := map[string]bool{}
	for i := range before {
		before[i] = identity(own.Index(i))
		wasThere[before[i]] = true
	}
	// Items that have only lost what told them apart look alike, and have not moved.
	moved := map[string]bool{}
	stayed := map[string]bool{}
	for i := range before {
		now := identity(plain.Index(i))
		moved[now] = moved[now] || now != before[i] && wasThere[now]
		stayed[now] = stayed[now] || now == before[i]
	}
	for now := range moved {
		if moved[now] && !stayed[now] {
			return true
		}
	}
	return false
}
