package manifest

import (
	"strconv"
	"strings"
)

// Steps returns the keys and indexes of a path as the server prints it, as far as content has them,
// and what is left of the path. The server joins keys that have dots with more dots, so only
// the content tells where one ends.
func Steps(content any, path string) (steps []string, rest string) {
	path = strings.TrimPrefix(path, ".")
	rest = path
	try := func(step string, child any, after string) {
		more, left := Steps(child, after)
		if steps == nil || len(left) < len(rest) {
			steps, rest = append([]string{step}, more...), left
		}
	}
	for end := 1; end <= len(path) && rest != ""; end++ {
		if end < len(path) && path[end] != '.' && path[end] != '[' {
			continue
		}
		step := path[:end]
		if len(step) > 1 && step[0] == '[' && step[end-1] == ']' {
			step = step[1 : end-1]
		}
		if child, exists := childAt(content, step); exists {
			try(step, child, path[end:])
		}
	}
	return steps, rest
}

// childAt returns the value at a key or index.
func childAt(content any, step string) (child any, exists bool) {
	switch content := content.(type) {
	case map[string]any:
		child, exists = content[step]
	case []any:
		if i, err := strconv.Atoi(step); err == nil && 0 <= i && i < len(content) {
			return content[i], true
		}
	}
	return child, exists
}
