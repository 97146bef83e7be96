package lint

import (
	"regexp"
	"slices"
	"strings"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var columnPath = rule{
	Rule: mistake("column-path", diag.Warning,
		"A printer column's path names no field, or its type does not fit the field."),
	version: func(r reporter, v *schema.Version) {
		for _, m := range v.Type.Markers.All(markers.PrintColumn) {
			checkColumn(r, v.Root, m)
		}
	},
}

// metadataFields are the server's, and not in the CRD.
var metadataFields = []string{
	"name", "generateName", "namespace", "uid", "resourceVersion", "generation", "creationTimestamp",
	"deletionTimestamp", "deletionGracePeriodSeconds", "labels", "annotations", "ownerReferences", "finalizers",
	"managedFields", "selfLink",
}

func checkColumn(r reporter, root *schema.Node, m *load.Marker) {
	column := m.Value.(crdmarkers.PrintColumn)
	path := schema.SplitPath(column.JSONPath)
	if !strings.HasPrefix(column.JSONPath, ".") || slices.ContainsFunc(path, isBeyondPlainPaths) || root.RemovedAt(column.JSONPath) != nil {
		return
	}
	n, rest := root.Descend(path.Steps())
	switch {
	case len(rest) == 0:
		if !columnShows(column.Type, n.Schema.Type) {
			r.reportf(m.Pos, "column %s stays empty: its type is %s, but %s is %s; write type=%s",
				column.Name, column.Type, n.Path(), n.Describe(), schema.ColumnType(n))
		}
	case n.Path() == ".metadata":
		if !slices.Contains(metadataFields, rest[0]) {
			r.reportf(m.Pos, "column %s stays empty: metadata has no field %q; %s",
				column.Name, rest[0], suggest.Hint(rest[0], metadataFields))
		}
	case n.Child(schema.Element) != nil && slices.Contains([]string{"length", "length()", "size", "size()"}, rest[0]):
		r.reportf(m.Pos, "column %s stays empty: a path cannot count elements; keep the count in a status field, and show that",
			column.Name)
	case !n.Opaque && !n.PreservesUnknown():
		r.reportf(m.Pos, "column %s stays empty: %s", column.Name, n.Missing(rest[0]))
	}
}

var quotedName = regexp.MustCompile(`\[['"]`)

// isBeyondPlainPaths reports whether a segment uses JSONPath's wildcards, descent
// or quoted names, which are not followed.
func isBeyondPlainPaths(segment schema.Segment) bool {
	return segment.String() == "" || strings.Contains(segment.Name, "*") || quotedName.MatchString(segment.Subscripts)
}

// shownTypes gives the field types that each column type prints. A string column
// prints anything.
var shownTypes = map[string][]string{
	"integer": {"integer", "number"},
	"number":  {"integer", "number"},
	"boolean": {"boolean"},
	"date":    {"string"},
}

func columnShows(columnType, fieldType string) bool {
	shown, isPicky := shownTypes[columnType]
	return !isPicky || fieldType == "" || slices.Contains(shown, fieldType)
}
