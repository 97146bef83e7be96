package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/crdsmith/crdsmith/cmd/crdsmith/internal/manual"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/markers"
)

func newMarkers() *cobra.Command {
	var names []string
	for _, definition := range markers.All() {
		names = append(names, definition.Name)
	}
	slices.Sort(names)
	return &cobra.Command{
		Use:               "markers [NAME]",
		Short:             "List the markers, or explain those whose name has NAME in it",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp),
		RunE: func(cmd *cobra.Command, args []string) error {
			text := manual.MarkerList(markers.All())
			if len(args) > 0 {
				name := strings.TrimPrefix(args[0], "+")
				matches := matchingMarkers(name)
				if len(matches) == 0 {
					return fmt.Errorf("unknown marker +%s; %s", name, suggest.Hint(name, names))
				}
				text = manual.MarkerDetails(matches)
			}
			_, err := io.WriteString(cmd.OutOrStdout(), text)
			return err
		},
	}
}

func matchingMarkers(name string) []*markers.Definition {
	if exact := markers.Where(func(d *markers.Definition) bool { return d.Name == name }); len(exact) > 0 {
		return exact
	}
	return markers.Where(func(d *markers.Definition) bool {
		return strings.Contains(strings.ToLower(d.Name), strings.ToLower(name))
	})
}
