package lint

import (
	"context"
	"regexp"
	"slices"
	"strings"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/suggest"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// CRD checks one CRD, which must be complete, and the Go behind it.
func CRD(ctx context.Context, c *schema.CRD, report *diag.List) {
	expressible := true
	for _, v := range c.Versions {
		v.Root.Walk(func(n *schema.Node) {
			if n.Recursive && n.Schema.Type == "" && !n.PreservesUnknown() {
				expressible = false
				reportRecursive(n, report)
			}
			prunedData(n, report)
			if n.Parent == nil && v.Type.Package.Owned || n.Parent != nil && n.Field.Owner.Package.Owned {
				for _, rule := range nodeRules {
					rule(n, report)
				}
			}
		})
		if v.Type.Package.Owned {
			columns(v, report)
			unsetScale(v, report)
			missingStatus(v, report)
		}
	}
	if c.Main().Type.Package.Owned {
		droppedNames(c, report)
	}
	if expressible {
		validate(ctx, c, report)
	}
	size(c, report)
}

func reportRecursive(n *schema.Node, report *diag.List) {
	report.Addf(diag.RecursiveType, n.Pos(),
		"%s is recursive, which a CRD cannot express; mark this field +kubebuilder:validation:Schemaless and +kubebuilder:pruning:PreserveUnknownFields, or flatten the data", n.Types[len(n.Types)-1].Name)
}

var (
	subscript  = regexp.MustCompile(`\[[^\]]*\]`)
	quotedName = regexp.MustCompile(`\[['"]`)
)

// metadataFields are the server's, and not in the CRD.
var metadataFields = []string{
	"name", "generateName", "namespace", "uid", "resourceVersion", "generation", "creationTimestamp", "deletionTimestamp",
	"deletionGracePeriodSeconds", "labels", "annotations", "ownerReferences", "finalizers", "managedFields", "selfLink",
}

func columns(v *schema.Version, report *diag.List) {
	for _, m := range v.Type.Markers.All(vocab.PrintColumn) {
		column := m.Value.(crdmarkers.PrintColumn)
		path := column.JSONPath
		if !strings.HasPrefix(path, ".") || strings.Contains(path, "..") || quotedName.MatchString(path) {
			continue
		}
		path = strings.ReplaceAll(subscript.ReplaceAllString(path, schema.Element), `\.`, "_")
		if strings.Contains(strings.ReplaceAll(path, schema.Element, ""), "*") {
			continue
		}
		n, rest := v.Root.Descend(schema.SplitPath(path))
		switch {
		case len(rest) > 0 && n.Path() == ".metadata":
			if !slices.Contains(metadataFields, rest[0]) {
				report.Addf(diag.ColumnPath, m.Pos, "column %s stays empty: metadata has no field %q; %s", column.Name, rest[0], suggest.Hint(rest[0], metadataFields))
			}
		case len(rest) > 0 && (n.Opaque || n.PreservesUnknown() || strings.Contains(column.JSONPath, `\.`)):
		case len(rest) > 0:
			report.Addf(diag.ColumnPath, m.Pos, "column %s stays empty: %s", column.Name, n.Missing(rest[0]))
		case !columnShows(column.Type, n.Schema.Type):
			report.Addf(diag.ColumnPath, m.Pos, "column %s stays empty: its type is %s, but %s is %s; write type=%s", column.Name, column.Type, n.Path(), n.Describe(), schema.ColumnType(n))
		}
	}
}

// columnShows follows the server, which prints anything as a string.
func columnShows(columnType, fieldType string) bool {
	accepted, isPicky := map[string][]string{
		"integer": {"integer", "number"}, "number": {"integer", "number"}, "boolean": {"boolean"}, "date": {"string"},
	}[columnType]
	return !isPicky || fieldType == "" || slices.Contains(accepted, fieldType)
}

func unsetScale(v *schema.Version, report *diag.List) {
	if v.Scale == nil || v.Scale.Replicas == nil {
		return
	}
	if n := v.Scale.Replicas; !n.IsRequired() && n.Schema.Default == nil {
		report.Addf(diag.ScaleUnset, v.Scale.Marker.Pos,
			"%s is optional and has no default, so reading the scale fails with 500 while it is unset, also for an autoscaler; add +kubebuilder:default to the field, or require it", n.Path())
	}
}

func missingStatus(v *schema.Version, report *diag.List) {
	if m := v.Type.Markers.First(vocab.StatusSubresource); m != nil && v.Root.Child("status") == nil && !v.Root.PreservesUnknown() {
		report.Addf(diag.MisplacedMarker, m.Pos, "%s has no effect, because %s has no status; add a field tagged `json:\"status,omitempty\"`, or remove the marker", m.Text, v.Type.Name)
	}
}
