package schema

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// The server shows Age only for a CRD without columns.
var ageColumn = printerColumn{Name: "Age", Type: "date", JSONPath: ".metadata.creationTimestamp"}

type printerColumn = apiextensionsv1.CustomResourceColumnDefinition

func (b *builder) applyColumns(v *Version) {
	uses := findMarked(v.Root, markers.Column)
	if len(uses) == 0 {
		return
	}
	columns := &v.Spec().AdditionalPrinterColumns
	definedBy := map[string]*load.Marker{}
	for _, m := range v.Type.Markers.All(markers.PrintColumn) {
		definedBy[strings.ToLower(m.Value.(crdmarkers.PrintColumn).Name)] = m
	}
	for _, use := range uses {
		b.uses.record(use.marker)
		sameMarker := slices.DeleteFunc(slices.Clone(uses), func(other marked) bool { return other.marker != use.marker })
		if b.shallowest(sameMarker).node != use.node {
			continue
		}
		column, err := columnOf(use)
		if err != nil {
			b.report.Addf(diag.OwnMarker, use.marker.Pos, "%s: %v", use.marker.Text, err)
			continue
		}
		key := strings.ToLower(column.Name)
		if other := definedBy[key]; other == nil {
			definedBy[key] = use.marker
			*columns = append(*columns, column)
		} else if !slices.Contains(*columns, column) {
			b.reportColumnClash(use.marker, other, column.Name)
		}
	}
	hasAge := slices.ContainsFunc(*columns, func(c printerColumn) bool { return c.JSONPath == ageColumn.JSONPath })
	if !hasAge && definedBy["age"] == nil {
		*columns = append(*columns, ageColumn)
	}
	v.subresources() // as +kubebuilder:printcolumn does
}

func columnOf(use marked) (printerColumn, error) {
	value := use.marker.Value.(markers.ColumnValue)
	column := printerColumn{
		Name:        cmp.Or(value.Name, value.Condition, use.node.Field.Name),
		Type:        ColumnType(use.node),
		JSONPath:    escapedPath(use.node),
		Priority:    value.Priority,
		Description: value.Description,
	}
	if value.Condition == "" && !strings.Contains(use.marker.Text, `condition=""`) {
		return column, nil
	}
	element := use.node.Child(Element)
	if use.node.Schema.Type != "array" || element == nil || element.Child("type") == nil || element.Child("status") == nil {
		return column, fmt.Errorf("%s is no list of structs with a type and a status; move the marker to the conditions", use.node.Path())
	}
	if len(validation.IsQualifiedName(value.Condition)) > 0 {
		return column, fmt.Errorf("%q is no type of a condition; write one such as Ready", value.Condition)
	}
	column.Type = ColumnType(element.Child("status"))
	column.JSONPath += fmt.Sprintf(`[?(@.type==%q)].status`, value.Condition)
	return column, nil
}

func (b *builder) reportColumnClash(own, other *load.Marker, name string) {
	b.report.Addf(diag.Contradiction, own.Pos, "%s adds a second column %s, after %s at %s; give one another name=",
		own.Text, name, other.Text, diag.Nearby(own.Pos, other.Pos))
}

// ColumnType returns the type of printer column that shows a node.
func ColumnType(n *Node) string {
	switch n.Schema.Type {
	case "integer", "number", "boolean":
		return n.Schema.Type
	}
	if n.Schema.Format == "date-time" {
		return "date"
	}
	return "string"
}
