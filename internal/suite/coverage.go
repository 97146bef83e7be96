package suite

import (
	"go/token"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/served"
)

// ruleID is a CEL rule as it is written. So one on a type counts once, however often the type is used.
type ruleID struct {
	pos        token.Position
	expression string
}

func idOf(s *served.Schema, n *schema.Node, index int) ruleID {
	return ruleID{s.RulePos(n, index), n.Schema.XValidations[index].Rule}
}

// falsified returns the rules behind the refusal that the case has expected.
func (p *play) falsified() []ruleID {
	if p.refusal == nil {
		return nil
	}
	var rules []ruleID
	s := p.kind.Schema(p.version)
	for _, cause := range p.refusal.Causes() {
		if cause.IsVerdict {
			n, _ := served.Follow(s.Root, cause.Rule.Path)
			rules = append(rules, idOf(s, n, cause.Rule.Index))
		}
	}
	return rules
}

func (r *Result) cover(kinds []*served.Kind) {
	isTested := map[ruleID]bool{}
	for _, outcome := range r.Outcomes {
		for _, id := range outcome.falsified {
			isTested[id] = true
		}
	}
	all := ownRules(kinds)
	for id := range all {
		if !isTested[id] {
			r.Untested = append(r.Untested, diag.New(UntestedRule, id.pos,
				"no case makes this rule false: %s; add one with expectedError", strings.Join(strings.Fields(id.expression), " ")))
		}
	}
	r.Untested, r.rules = diag.Sorted(r.Untested), len(all)
}

func ownRules(kinds []*served.Kind) map[ruleID]bool {
	rules, isSeen := map[ruleID]bool{}, map[*served.Kind]bool{}
	for _, k := range kinds {
		if isSeen[k] {
			continue
		}
		isSeen[k] = true
		for _, version := range k.Served() {
			s := k.Schema(version)
			s.Root.Walk(func(n *schema.Node) {
				for index := range n.Schema.XValidations {
					if s.OwnsRule(n, index) {
						rules[idOf(s, n, index)] = true
					}
				}
			})
		}
	}
	return rules
}
