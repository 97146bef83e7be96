package demo

import (
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// showReservations waits for the operator, and then prints the table that kubectl get would.
func (u *user) showReservations(ctx context.Context, version string) error {
	if err := retry(ctx, func() error { return u.checkSettled(ctx) }); err != nil {
		return err
	}
	var table metav1.Table
	if err := u.get(ctx, version, "reservations", "application/json;as=Table;g=meta.k8s.io;v=v1", &table); err != nil {
		return err
	}
	return u.print(table)
}

// print leaves out the last column, Age, so that each run prints the same.
func (u *user) print(table metav1.Table) error {
	width := len(table.ColumnDefinitions) - 1
	var headings []string
	for _, column := range table.ColumnDefinitions[:width] {
		headings = append(headings, strings.ToUpper(column.Name))
	}
	lines := []string{strings.Join(headings, "\t")}
	for _, row := range table.Rows {
		var cells []string
		for _, cell := range row.Cells[:width] {
			cells = append(cells, fmt.Sprint(cell))
		}
		lines = append(lines, strings.Join(cells, "\t"))
	}
	return printAligned(u.out, lines)
}

// printAligned makes columns of what tabs separate.
func printAligned(out io.Writer, lines []string) error {
	aligned := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	if _, err := fmt.Fprintln(aligned, strings.Join(lines, "\n")); err != nil {
		return err
	}
	return aligned.Flush()
}
