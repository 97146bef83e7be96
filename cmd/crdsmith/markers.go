package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/internal/manual"
	"github.com/crdsmith/crdsmith/internal/suggest"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

func newMarkers() *cobra.Command {
	return &cobra.Command{
		Use:   "markers [NAME]",
		Short: "List the markers, or explain those whose name has NAME in it",
		Args:  cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			vocabulary, err := vocab.New()
			if err != nil {
				return nil, cobra.ShellCompDirectiveError
			}
			return vocabulary.Names(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			vocabulary, err := vocab.New()
			if err != nil {
				return err
			}
			text := manual.MarkerList(vocabulary.Entries())
			if len(args) > 0 {
				name := strings.TrimPrefix(args[0], "+")
				matches := matchingMarkers(vocabulary.Entries(), name)
				if len(matches) == 0 {
					return fmt.Errorf("unknown marker +%s; %s", name, suggest.Hint(name, vocabulary.Names()))
				}
				text = manual.MarkerDetails(matches)
			}
			_, err = io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
}

func matchingMarkers(entries []vocab.Entry, name string) []vocab.Entry {
	if i := slices.IndexFunc(entries, func(e vocab.Entry) bool { return e.Name == name }); i >= 0 {
		return entries[i : i+1]
	}
	return slices.DeleteFunc(entries, func(e vocab.Entry) bool { return !strings.Contains(strings.ToLower(e.Name), strings.ToLower(name)) })
}
