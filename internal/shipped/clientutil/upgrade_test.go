package clientutil_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"

	"github.com/crdsmith/crdsmith/internal/shipped/clientutil"
)

func TestUpgradeManagedFields(t *testing.T) {
	const (
		color = `{"f:spec":{"f:color":{}}}`
		shade = `{"f:spec":{"f:shade":{}}}` // no field of v1
		count = `{"f:status":{"f:count":{}}}`
		both  = `{"f:spec":{"f:color":{}},"f:status":{"f:count":{}}}`
	)
	// An entry is written as "manager[/subresource] operation version fields".
	for name, test := range map[string]struct{ before, want []string }{
		"splits off status from before the subresource": {
			before: []string{"old Update v1 " + both},
			want:   []string{"new Apply v1 " + color, "new/status Apply v1 " + count},
		},
		"leaves other managers alone": {
			before: []string{"old/status Update v1 " + count, "other Update v1 " + color},
			want:   []string{"new/status Apply v1 " + count, "other Update v1 " + color},
		},
		"takes from another version only the fields that this one has": {
			before: []string{`old Update v2 {"f:spec":{"f:color":{},"f:shade":{}}}`},
			want:   []string{"new Apply v1 " + color, "old Update v2 " + shade},
		},
		"moves the applier's entry to this version": {
			before: []string{"new Apply v2 " + color, "old Update v1 " + color},
			want:   []string{"new Apply v1 " + color},
		},
	} {
		t.Run(name, func(t *testing.T) {
			seeded := newWidget(1)
			for _, text := range test.before {
				seeded.ManagedFields = append(seeded.ManagedFields, parseEntry(t, text))
			}
			c := newClient(t, true, seeded)
			// Storing the object again makes the first patch conflict.
			c.onFirst("patch", func(clienttesting.Action) error { return c.server.Update(widgets, seeded, "") })
			upgrade := clientutil.Upgrade{
				APIVersion: "example.com/v1", HasStatus: true, Manager: "new", Previous: []string{"old"},
			}
			_, err := clientutil.UpgradeManagedFields(t.Context(), c, "a", upgrade)
			wantError(t, err, nil)
			wantEqual(t, "entries", formatEntries(t, c.stored(t)), strings.Join(test.want, "\n"))

			c.ClearActions()
			_, err = clientutil.UpgradeManagedFields(t.Context(), c, "a", upgrade)
			wantError(t, err, nil)
			wantEqual(t, "a second upgrade wrote", c.sent("patch"), false)
		})
	}
}

func TestUpgradeManagedFieldsNeedsAManager(t *testing.T) {
	c := newClient(t, true, newWidget(0))
	if _, err := clientutil.UpgradeManagedFields(t.Context(), c, "a", clientutil.Upgrade{}); err == nil {
		t.Error("got no error")
	}
}

func parseEntry(t *testing.T, text string) metav1.ManagedFieldsEntry {
	t.Helper()
	entry := metav1.ManagedFieldsEntry{FieldsType: "FieldsV1", FieldsV1: &metav1.FieldsV1{}}
	var owner, version, fields string
	_, err := fmt.Sscan(text, &owner, &entry.Operation, &version, &fields)
	wantError(t, err, nil)
	entry.Manager, entry.Subresource, _ = strings.Cut(owner, "/")
	entry.APIVersion = path.Join(widgetKind.Group, version)
	wantError(t, entry.FieldsV1.UnmarshalJSON([]byte(fields)), nil)
	return entry
}

func formatEntries(t *testing.T, w *widget) string {
	t.Helper()
	var lines []string
	for _, entry := range w.ManagedFields {
		fields, err := entry.FieldsV1.MarshalJSON()
		wantError(t, err, nil)
		owner := path.Join(entry.Manager, entry.Subresource)
		lines = append(lines, fmt.Sprintf("%s %s %s %s", owner, entry.Operation, path.Base(entry.APIVersion), fields))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}
