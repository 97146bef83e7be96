package jsonschema

import (
	"encoding/json"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// branch is one way for an object to satisfy a union.
//
// The server runs a union's rules after it has filled in defaults, and they take a null for unset. A branch says the same
// of the object as it is written. For a discriminator with the default HTTP, and the members http and git, there are two:
//
//	type is HTTP, null or absent;  http is an object;       git is null or absent
//	type is Git;                   http is null or absent;  git is an object
//
// The holder's own properties check the members. A branch repeats a member's type all the same, because
// datamodel-code-generator lets the branch's property replace the holder's.
type branch struct {
	*node
	holder holder
	// isImpossible says that no object is like that once it has its defaults.
	isImpossible bool
}

// holder is the object that has a union.
type holder struct {
	*props
	// converted holds its properties in draft 7.
	converted map[string]*node
}

func newBranch(holder holder) *branch {
	return &branch{node: &node{Properties: map[string]*node{}}, holder: holder}
}

// branchesOf returns the branches of a choice, or none if it cannot be stated. They are for an anyOf:
// a holder that is null fits them all, and oneOf would refuse it.
func branchesOf(choice schema.Choice, holder holder) []*node {
	branches := countedBranches
	if choice.Discriminator != "" {
		branches = discriminatedBranches
	}
	var nodes []*node
	for _, b := range branches(choice, holder) {
		if !b.isImpossible {
			nodes = append(nodes, b.node)
		}
	}
	return nodes
}

// countedBranches returns a branch for each member, and one without members if that is allowed.
func countedBranches(choice schema.Choice, holder holder) []*branch {
	var branches []*branch
	for _, chosen := range choice.Members {
		b := newBranch(holder)
		if choice.AtMostOne {
			b = withoutMembers(choice, holder, chosen.Name)
		}
		b.demandSet(chosen.Name)
		branches = append(branches, b)
	}
	if !choice.AtLeastOne {
		branches = append(branches, withoutMembers(choice, holder))
	}
	return branches
}

// discriminatedBranches returns a branch for each value of the discriminator, and one for none if that is allowed.
func discriminatedBranches(choice schema.Choice, holder holder) []*branch {
	discriminator := holder.Properties[choice.Discriminator]
	// Only a CRD from a file can lack the enum.
	if len(discriminator.Enum) == 0 {
		return nil
	}
	var branches []*branch
	for _, raw := range discriminator.Enum {
		value, isString := stringIn(raw.Raw)
		if !isString {
			continue
		}
		b := newBranch(holder)
		b.demandValue(choice.Discriminator, raw.Raw)
		for _, m := range choice.Members {
			switch {
			case slices.Contains(m.NeededAt, value):
				b.demandSet(m.Name)
			case !slices.Contains(m.AllowedAt, value):
				b.demandUnset(m.Name)
			}
		}
		branches = append(branches, b)
	}
	if discriminator.Nullable || !slices.Contains(holder.Required, choice.Discriminator) {
		b := withoutMembers(choice, holder)
		b.demandUnset(choice.Discriminator)
		branches = append(branches, b)
	}
	return branches
}

func withoutMembers(choice schema.Choice, holder holder, except ...string) *branch {
	b := newBranch(holder)
	for _, m := range choice.Members {
		if !slices.Contains(except, m.Name) {
			b.demandUnset(m.Name)
		}
	}
	return b
}

func (b *branch) demandSet(name string) {
	wanted := b.holder.converted[name].outline()
	wanted.refuseNull()
	if len(wanted.Type) == 0 {
		wanted.Type = []string{"array", "boolean", "number", "object", "string"}
	}
	b.demand(name, wanted, hasDefault(new(b.holder.Properties[name])))
}

func (b *branch) demandValue(name string, value json.RawMessage) {
	property, isDefault := b.holder.Properties[name], false
	if hasDefault(&property) {
		wanted, _ := stringIn(value)
		byDefault, _ := stringIn(property.Default.Raw)
		isDefault = wanted == byDefault
	}
	b.demand(name, &node{Type: []string{"string"}, Enum: []json.RawMessage{value}}, isDefault)
}

// demand makes a property fit a schema. If its default fits, it may be absent, or a null that the default replaces.
func (b *branch) demand(name string, wanted *node, defaultFits bool) {
	b.Properties[name] = wanted
	switch {
	case !defaultFits:
		b.require(name)
	case !b.holder.Properties[name].Nullable:
		wanted.allowNull()
	}
}

// demandUnset lets a property be null or absent. Only a null that the server keeps holds a default off.
func (b *branch) demandUnset(name string) {
	b.Properties[name] = typed(null)
	if property := b.holder.Properties[name]; hasDefault(&property) {
		b.require(name)
		b.isImpossible = b.isImpossible || !property.Nullable
	}
}

func hasDefault(s *props) bool {
	return s.Default != nil && isValue(*s.Default)
}

func stringIn(raw []byte) (_ string, isString bool) {
	var value any
	// What is no JSON is no string either.
	_ = json.Unmarshal(raw, &value)
	text, isString := value.(string)
	return text, isString
}
