// Package sorted keeps sets of names as sorted lists, so that no output depends on the order of its inputs.
package sorted

import "slices"

// Union returns the names in any of the lists, each once.
func Union(lists ...[]string) []string {
	all := slices.Concat(lists...)
	slices.Sort(all)
	return slices.Compact(all)
}
