// Package builtin lists the resources of k8s.io/api, without linking their types.
//
// The rules about roles and webhooks look a resource up here, to tell a typo from a real one. make
// docs writes resources.txt from the k8s.io/api that crdsmith is built with.
package builtin

import (
	_ "embed"
	"strings"
	"sync"
)

// Resource is one kind of object that a server may have.
type Resource struct {
	// Group is empty for the core group.
	Group, Plural, Kind string
	IsClusterScoped     bool
	Versions            []string
}

// table has a line for each resource: plural.group, kind, scope and versions. make docs writes it.
//
//go:embed resources.txt
var table string

// Resources returns all built-in resources. The list must not be changed.
var Resources = sync.OnceValue(func() []Resource {
	var all []Resource
	for line := range strings.Lines(table) {
		words := strings.Fields(line)
		plural, group, _ := strings.Cut(words[0], ".")
		all = append(all, Resource{Group: group, Plural: plural, Kind: words[1], IsClusterScoped: words[2] == "Cluster", Versions: words[3:]})
	}
	return all
})
