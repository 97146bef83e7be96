package breaking

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/cel-go/common"
	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/parser"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

// demand is one operand of a CEL rule's &&, split at each ||. The rule "a && (b || c)" has two demands: one with the
// alternative a, and one with b and c.
type demand struct {
	alternatives []string
	// when holds what decides whether the server evaluates the rule.
	when string
}

func (d demand) followsFrom(other demand) bool {
	return d.when == other.when && len(without(other.alternatives, d.alternatives)) == 0
}

// demandsMore reports whether any of the demands follows from none of the known ones.
func demandsMore(demands, known []demand) bool {
	for _, d := range demands {
		if !slices.ContainsFunc(known, d.followsFrom) {
			return true
		}
	}
	return false
}

// demandsOf splits a rule into its demands. Demands compare equal whatever their spacing, quotes and order, and
// however they are spread over rules.
func demandsOf(rule apiextensionsv1.ValidationRule) []demand {
	// A rule that does not parse is one demand, which matches only the same text with the same options.
	asWritten := []demand{{[]string{rule.Rule}, fmt.Sprint(orZero(rule.OptionalOldSelf))}}
	celParser, err := parser.NewParser(
		parser.Macros(parser.AllMacros...),
		parser.PopulateMacroCalls(true),
		parser.EnableOptionalSyntax(true),
	)
	if err != nil {
		return asWritten
	}
	parsed, problems := celParser.Parse(common.NewTextSource(InTodaysForm(rule.Rule)))
	if len(problems.GetErrors()) > 0 {
		return asWritten
	}
	readsOldSelf := func(e ast.NavigableExpr) bool { return e.AsIdent() == "oldSelf" }
	isTransition := len(ast.MatchDescendants(ast.NavigateAST(parsed), readsOldSelf)) > 0
	when := fmt.Sprint(isTransition, orZero(rule.OptionalOldSelf))
	var demands []demand
	for _, side := range operands(parsed.Expr(), operators.LogicalAnd) {
		d := demand{when: when}
		for _, alternative := range operands(side, operators.LogicalOr) {
			text, err := parser.Unparse(alternative, parsed.SourceInfo())
			if err != nil {
				return asWritten
			}
			d.alternatives = append(d.alternatives, text)
		}
		demands = append(demands, d)
	}
	return demands
}

// countOfSet matches what older releases of controller-gen make of its OneOf markers.
var countOfSet = regexp.MustCompile(`^\[((?:has\(self\.\w+\),?)+)\]\.filter\(x,x==true\)\.size\(\) (.= 1)$`)

// InTodaysForm rewrites a rule that an older controller-gen made from a OneOf marker, into the form that
// controller-gen writes now. It returns any other rule unchanged.
func InTodaysForm(rule string) string {
	match := countOfSet.FindStringSubmatch(rule)
	switch {
	case match == nil:
		return rule
	case match[2] == ">= 1":
		return strings.ReplaceAll(match[1], ",", "||")
	}
	return "(" + strings.ReplaceAll(match[1], ",", "?1:0)+(") + "?1:0) " + match[2]
}

func operands(expr ast.Expr, operator string) []ast.Expr {
	if expr.Kind() != ast.CallKind || expr.AsCall().FunctionName() != operator {
		return []ast.Expr{expr}
	}
	var all []ast.Expr
	for _, argument := range expr.AsCall().Args() {
		all = append(all, operands(argument, operator)...)
	}
	return all
}
