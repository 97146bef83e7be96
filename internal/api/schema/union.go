package schema

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiservercel "k8s.io/apiserver/pkg/cel"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// union is the marked fields of one Go struct. The marked fields of an inlined struct form a union of their own.
//
// Each member gets rules of its own, whose cost does not grow with the others:
//
//	!has(self.http) || self.type == "HTTP"    http may be set only when type is HTTP
//	has(self.http) || !(self.type == "HTTP")  http is required when type is HTTP
type union struct {
	*builder
	holder        *Node
	discriminator *Node
	members       []member
}

type member struct {
	*Node
	marker *load.Marker
	// values are the discriminator's values at which the member may be set. At those in needed, it must be set.
	values, needed []string
}

func (b *builder) applyUnions(root *Node) {
	root.Walk(func(n *Node) {
		var unions []*union
		byOwner := map[*load.Type]*union{}
		for _, child := range n.Children {
			if !child.IsProperty() || !child.Field.Markers.Has(markers.UnionMember, markers.UnionDiscriminator) {
				continue
			}
			if byOwner[child.Field.Owner] == nil {
				byOwner[child.Field.Owner] = &union{builder: b, holder: n}
				unions = append(unions, byOwner[child.Field.Owner])
			}
			byOwner[child.Field.Owner].add(child)
		}
		for _, u := range unions {
			earlier := len(n.Schema.XValidations)
			u.apply()
			u.record(n.Schema.XValidations[earlier:])
		}
	})
}

func (u *union) refuse(m *load.Marker, err error) {
	if err != nil {
		u.report.Addf(diag.OwnMarker, m.Pos, "%s: %v", m.Text, err)
	}
}

func (u *union) add(n *Node) {
	all := n.Field.Markers.All(markers.UnionMember, markers.UnionDiscriminator)
	for _, m := range all {
		u.uses.record(m)
	}
	if _, isNameable := apiservercel.Escape(n.Name); !isNameable {
		u.refuse(all[0], fmt.Errorf("CEL cannot name the field %q; give it a JSON name of letters and digits", n.Name))
		return
	}
	if m := all.First(markers.UnionDiscriminator); m != nil {
		u.refuse(m, u.setDiscriminator(n))
		return
	}
	added := member{Node: n, marker: all[0]}
	for _, m := range all {
		stated := m.Value.(markers.UnionMemberValue)
		if strings.Contains(m.Text, `value=""`) {
			u.refuse(m, errors.New("an empty discriminator is one that is not set; give the member another value"))
		}
		value := cmp.Or(stated.Value, n.Field.Name)
		added.values = append(added.values, value)
		if !stated.Optional {
			added.needed = append(added.needed, value)
		}
	}
	u.refuse(cmp.Or(n.setBy["required"], n.setBy["default"], added.marker), added.checkCanBeUnset())
	u.members = append(u.members, added)
}

func (u *union) setDiscriminator(n *Node) error {
	switch {
	case n.Schema.Type != "string":
		return fmt.Errorf("%s is %s; make it a string", n.Field.Name, n.Describe())
	case n.Field.Markers.Has(markers.UnionMember):
		return fmt.Errorf("%s is a member too; keep one marker", n.Field.Name)
	case u.discriminator != nil:
		return fmt.Errorf("%s is the discriminator already; give each union a struct of its own, and inline that", u.discriminator.Field.Name)
	}
	u.discriminator = n
	return nil
}

func (m member) checkCanBeUnset() error {
	switch {
	case m.IsAlwaysInJSON():
		return fmt.Errorf("a Go client always sends %s, so it could choose no other member; "+
			"make it a pointer with omitempty, or tag it omitzero", m.Field.Name)
	case m.IsRequired() || m.Schema.Default != nil:
		return fmt.Errorf("the union's member %s is required or has a default, so no other member could be chosen; remove that", m.Field.Name)
	}
	return nil
}

func (m member) isRemoved() bool { return m.RemovedBy != nil }

func (u *union) kept() []member { return slices.DeleteFunc(slices.Clone(u.members), member.isRemoved) }

func (u *union) apply() {
	kept := u.kept()
	if u.discriminator == nil {
		u.requireOne(kept)
		return
	}
	marker := u.discriminator.Field.Markers.First(markers.UnionDiscriminator)
	switch {
	case len(u.members) == 0:
		u.refuse(marker, errors.New("its struct has no member; mark them +crdsmith:union:member"))
	case u.discriminator.RemovedBy != nil && len(kept) > 0:
		u.refuse(u.discriminator.RemovedBy, fmt.Errorf("%s is left without its discriminator; take it out too", kept[0].Field.Name))
	case u.discriminator.RemovedBy == nil:
		u.refuse(marker, u.settleEnum(kept))
		for _, m := range kept {
			u.addRules(m)
		}
	}
}

// record tells the holder what the union's rules mean.
func (u *union) record(rules apiextensionsv1.ValidationRules) {
	kept := u.kept()
	if len(kept) == 0 {
		return
	}
	var choice Choice
	if u.discriminator != nil {
		choice.Discriminator = u.discriminator.Name
	} else {
		choice.AtLeastOne, choice.AtMostOne = len(kept[0].needed) > 0, true
	}
	for _, m := range kept {
		choice.Members = append(choice.Members, ChoiceMember{Name: m.Name, AllowedAt: m.values, NeededAt: m.needed})
	}
	for _, rule := range rules {
		choice.rules = append(choice.rules, rule.Rule)
	}
	u.holder.unions = append(u.holder.unions, choice)
}

func valuesOf(members []member) []string {
	var values []string
	for _, m := range members {
		for _, value := range m.values {
			if !slices.Contains(values, value) {
				values = append(values, value)
			}
		}
	}
	return values
}

// settleEnum leaves out the values whose members are all removed.
func (u *union) settleEnum(kept []member) error {
	n := u.discriminator
	var allowed []string
	for _, raw := range n.Schema.Enum {
		var value string
		if json.Unmarshal(raw.Raw, &value) == nil {
			allowed = append(allowed, value)
		}
	}
	all, wanted := valuesOf(u.members), valuesOf(kept)
	if allowed == nil {
		allowed = all
	}
	for _, m := range u.members {
		for _, value := range m.values {
			// An override from further out may narrow one use of the union.
			isNarrowed := n.IsOverridden("enum") && n.setBy["enum"].Node != n.Field.Node
			if !slices.Contains(allowed, value) && !isNarrowed {
				u.refuse(m.marker, fmt.Errorf("the enum of %s lacks %q; add it, or state value: %s",
					n.Field.Name, value, suggest.Hint(value, allowed)))
			}
		}
	}
	n.Schema.Enum = nil
	for _, value := range allowed {
		if slices.Contains(wanted, value) || !slices.Contains(all, value) {
			// Every string has JSON.
			raw, _ := json.Marshal(value)
			n.Schema.Enum = append(n.Schema.Enum, apiextensionsv1.JSON{Raw: raw})
		}
	}
	if n.Schema.Enum == nil {
		return errors.New("no member is left in this variant; take out the discriminator too")
	}
	return nil
}

func inCEL(n *Node) string {
	name, _ := apiservercel.Escape(n.Name)
	return "self." + name
}

func (u *union) addRules(m member) {
	add := func(rule, message string, reason apiextensionsv1.FieldValueErrorReason, values []string) {
		path := "." + m.Name
		if strings.Contains(m.Name, ".") {
			path = "['" + m.Name + "']"
		}
		message = fmt.Sprintf("%s %s when %s is %s", m.Name, message, u.discriminator.Name, strings.Join(values, " or "))
		u.holder.addRule(apiextensionsv1.ValidationRule{Rule: rule, Message: message, Reason: &reason, FieldPath: path}, m.marker)
	}
	isSet := "has(" + inCEL(m.Node) + ")"
	add("!"+isSet+" || "+u.isOneOf(m.values), "may be set only", apiextensionsv1.FieldValueForbidden, m.values)
	if len(m.needed) > 0 {
		add(isSet+" || !("+u.isOneOf(m.needed)+")", "is required", apiextensionsv1.FieldValueRequired, m.needed)
	}
}

// isOneOf returns an expression that can follow || without parentheses.
func (u *union) isOneOf(values []string) string {
	n := u.discriminator
	var quoted []string
	for _, value := range values {
		quoted = append(quoted, strconv.Quote(value))
	}
	test := inCEL(n) + " == " + quoted[0]
	if len(values) > 1 {
		test = inCEL(n) + " in [" + strings.Join(quoted, ", ") + "]"
	}
	if n.Schema.Nullable || !n.IsRequired() && n.Schema.Default == nil {
		return "has(" + inCEL(n) + ") && " + test
	}
	return test
}

func (u *union) requireOne(kept []member) {
	for _, m := range u.members {
		if len(m.values) > 1 || m.marker.Value.(markers.UnionMemberValue).Value != "" {
			u.refuse(m.marker, errors.New("its struct has no discriminator for a value; mark one +crdsmith:union:discriminator"))
		} else if len(m.needed) != len(u.members[0].needed) {
			u.refuse(m.marker, errors.New("without a discriminator, all members are optional or none is; make them the same"))
		}
	}
	if len(kept) == 0 {
		return
	}
	var terms, names []string
	for _, m := range kept {
		terms = append(terms, "(has("+inCEL(m.Node)+")?1:0)")
		names = append(names, m.Name)
	}
	sum, list := strings.Join(terms, "+"), strings.Join(names, ", ")
	rule := apiextensionsv1.ValidationRule{Rule: sum + " == 1", Message: "exactly one of " + list + " must be set"}
	if len(kept[0].needed) == 0 {
		rule = apiextensionsv1.ValidationRule{Rule: sum + " <= 1", Message: "at most one of " + list + " may be set"}
	}
	u.holder.addRule(rule, kept[0].marker)
}
