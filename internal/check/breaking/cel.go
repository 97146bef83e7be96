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

// demand is one side of a rule's &&, as the alternatives of its ||.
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

// demandsOf makes spacing, quotes, order and the split into rules not count.
func demandsOf(rule apiextensionsv1.ValidationRule) []demand {
	// Only a rule's own text, with the same options, follows from a rule that cannot be read.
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

// InTodaysForm respells a rule from one of those markers as controller-gen writes it now. It returns any other rule unchanged.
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
