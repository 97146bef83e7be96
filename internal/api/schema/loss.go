package schema

import (
	"cmp"
	"fmt"
)

// LossBetween describes something that one of two versions holds and the other does not,
// or returns "". Without a conversion webhook, the server drops or mistypes such a value.
func LossBetween(a, b *Version) string { return cmp.Or(firstLoss(a, b), firstLoss(b, a)) }

func firstLoss(from, to *Version) string {
	var search func(a, b *Node) string
	search = func(a, b *Node) string {
		if a.isTyped() && b.isTyped() && a.Schema.Type != b.Schema.Type {
			return fmt.Sprintf("%s is %s in %s and %s in %s", a.Path(), a.Describe(), from.Name, b.Describe(), to.Name)
		}
		if a.PreservesUnknown() && !b.PreservesUnknown() {
			return fmt.Sprintf("%s keeps unknown fields in %s and not in %s", a.name(), from.Name, to.Name)
		}
		for _, child := range a.Children {
			counterpart, rest := b.Descend([]string{child.Name})
			if len(rest) > 0 && !b.PreservesUnknown() {
				return fmt.Sprintf("%s is in %s and not in %s", child.Path(), from.Name, to.Name)
			}
			if len(rest) == 0 {
				if loss := search(child, counterpart); loss != "" {
					return loss
				}
			}
		}
		return ""
	}
	return search(from.Root, to.Root)
}

func (n *Node) isTyped() bool { return n.Schema.Type != "" || n.Schema.XIntOrString }

// hasVersionsThatDiffer counts the versions that are not served too, since objects may still be stored in them.
func (c *CRD) hasVersionsThatDiffer() bool {
	for _, v := range c.Versions {
		if c.Complete() && v != c.Main() && LossBetween(c.Main(), v) != "" {
			return true
		}
	}
	return false
}
