package keep

import (
	"encoding/json"
	"sort"
)

// conversionNode is what is saved for one place in an object: a value, or more nodes.
type conversionNode struct {
	Value json.RawMessage `json:"value,omitempty"`
	// Was is the digest of what conversion alone puts in the place of Value.
	Was string `json:"was,omitempty"`
	// In holds fields by their JSON names, a map's values by their keys, and a list's items by their identities.
	In map[string]*conversionNode `json:"in,omitempty"`
	// IsNew says that conversion alone leaves this struct unset.
	IsNew bool `json:"new,omitempty"`
}

// keepWhere drops as little of the nodes below as it takes for the whole tree to pass a test.
func (n *conversionNode) keepWhere(fits func() bool) {
	all := n.In
	n.In = map[string]*conversionNode{}
	names := make([]string, 0, len(all))
	for name := range all {
		names = append(names, name)
	}
	sort.Strings(names)

	var admit func(names []string)
	admit = func(names []string) {
		for _, name := range names {
			n.In[name] = all[name]
		}
		if len(names) == 0 || fits() {
			return
		}
		if len(names) == 1 && all[names[0]] != nil && len(all[names[0]].In) > 0 {
			all[names[0]].keepWhere(fits)
			if fits() {
				return
			}
		}
		for _, name := range names {
			delete(n.In, name)
		}
		if half := len(names) / 2; half > 0 {
			admit(names[:half])
			admit(names[half:])
		}
	}
	admit(names)
}
