package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/cmd/crdsmith/internal/manual"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/run/project"
)

func newRules() *cobra.Command {
	rules := project.Catalog.Rules
	var ids []string
	for _, rule := range rules {
		ids = append(ids, rule.ID)
	}
	return &cobra.Command{
		Use:               "rules [ID]",
		Short:             "List the rules, or explain the one whose ID ends a finding",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(ids, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, args []string) error {
			text := manual.RuleList(rules)
			if len(args) > 0 {
				// A finding has its ID in brackets.
				id := strings.Trim(args[0], "[]")
				rule, isKnown := rules.Lookup(id)
				if !isKnown {
					return fmt.Errorf("unknown rule %q; %s", id, suggest.Hint(id, ids))
				}
				text = manual.RuleDetails(rule)
			}
			_, err := io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
}
