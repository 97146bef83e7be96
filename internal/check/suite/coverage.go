package suite

import (
	"cmp"
	"go/token"
	"slices"
	"strings"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/installed"
)

// ruleID identifies a CEL rule by where it is written. So a rule on a type counts once, however often the type is
// used.
type ruleID struct {
	pos        token.Position
	expression string
}

func idOf(s *installed.Schema, n *schema.Node, index int) ruleID {
	return ruleID{s.RulePos(n, index), n.Schema.XValidations[index].Rule}
}

// ownRule is a rule that the user has written.
type ownRule struct {
	id ruleID
	// sign is a text that every refusal by this rule contains. It is empty if the rule's message is not fixed.
	sign string
}

func ownRules(s *installed.Schema) []ownRule {
	var rules []ownRule
	s.Root.Walk(func(n *schema.Node) {
		for index, rule := range n.Schema.XValidations {
			if s.OwnsRule(n, index) {
				rules = append(rules, ownRule{idOf(s, n, index), signOf(rule)})
			}
		}
	})
	return rules
}

func signOf(rule apiextensionsv1.ValidationRule) string {
	// With some reasons, the server leaves the message out.
	if rule.MessageExpression != "" || rule.Reason != nil {
		return ""
	}
	return strings.TrimSpace(cmp.Or(rule.Message, rule.Rule))
}

// coverage knows which rules the cases have made false so far. It is safe for concurrent use.
type coverage struct {
	mu       sync.Mutex
	isTested map[ruleID]bool
	untested map[*installed.Schema][]ownRule
}

func newCoverage() *coverage {
	return &coverage{isTested: map[ruleID]bool{}, untested: map[*installed.Schema][]ownRule{}}
}

func (c *coverage) untestedIn(s *installed.Schema) []ownRule {
	c.mu.Lock()
	defer c.mu.Unlock()
	rules, isKnown := c.untested[s]
	if !isKnown {
		rules = ownRules(s)
	}
	c.untested[s] = slices.DeleteFunc(slices.Clone(rules), func(rule ownRule) bool { return c.isTested[rule.id] })
	return c.untested[s]
}

// record notes the rules behind the refusal that a case has expected.
func (c *coverage) record(p *play) {
	if p.refusal == nil {
		return
	}
	s := p.kind.Schema(p.version)
	// Finding the causes runs the request a second time, so first see whether any untested rule may be among them.
	message := p.refusal.Refusal.Error()
	mayBeCause := func(rule ownRule) bool { return strings.Contains(message, rule.sign) }
	if !slices.ContainsFunc(c.untestedIn(s), mayBeCause) {
		return
	}
	causes := p.refusal.Causes()
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, cause := range causes {
		if cause.IsVerdict {
			n, _ := installed.Follow(s.Root, cause.Rule.Path)
			c.isTested[idOf(s, n, cause.Rule.Index)] = true
		}
	}
}

func (r *Result) cover(kinds []*installed.Kind, c *coverage) {
	all, isSeen := map[ruleID]bool{}, map[*installed.Kind]bool{}
	for _, k := range kinds {
		if isSeen[k] {
			continue
		}
		isSeen[k] = true
		for _, version := range k.Served() {
			for _, rule := range ownRules(k.Schema(version)) {
				all[rule.id] = true
			}
		}
	}
	for id := range all {
		if !c.isTested[id] {
			r.Untested = append(r.Untested, diag.New(UntestedRule, id.pos,
				"no case makes this rule false: %s; add one that expects its error", strings.Join(strings.Fields(id.expression), " ")))
		}
	}
	r.Untested, r.rules = diag.Sorted(r.Untested), len(all)
}
