package clientutil

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/csaupgrade"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/value"
)

// Upgrade hands fields that were written with Create, Update or Patch to the
// manager that applies them from now on.
type Upgrade struct {
	// APIVersion is the client's.
	APIVersion string
	// HasStatus says that status is applied through its subresource.
	HasStatus bool
	Manager   string
	// Previous are the managers to take from; none means Manager itself.
	Previous []string
}

// UpgradeManagedFields carries out an upgrade in one write, or none if there is
// nothing to hand over.
func UpgradeManagedFields[T Object](ctx context.Context, client Client[T], name string, upgrade Upgrade) (T, error) {
	var none T
	if upgrade.Manager == "" {
		return none, errors.New("UpgradeManagedFields needs the name of the field manager that applies")
	}
	if len(upgrade.Previous) == 0 {
		upgrade.Previous = []string{upgrade.Manager}
	}
	shouldRepeat := func(err error) bool { return apierrors.IsConflict(err) || mayHeal(err) }
	return retry(ctx, time.Now().Add(patience), shouldRepeat, func() (T, error) {
		current, err := client.Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return none, err
		}
		content, err := contentOf(current)
		if err != nil {
			return none, err
		}
		entries, err := upgrade.entries(current.GetManagedFields(), content)
		if err != nil || entries == nil {
			return current, err
		}
		// Both changes go to the main resource; /status would ignore them.
		patch, err := setField("/metadata/managedFields", entries, current.GetResourceVersion())
		if err != nil {
			return none, err
		}
		return client.Patch(ctx, name, types.JSONPatchType, patch, metav1.PatchOptions{FieldManager: upgrade.Manager})
	})
}

// entries returns the upgraded managedFields, or nil if they need no change.
// csaupgrade is given one entry for each subresource, because it neither splits
// status off nor keeps entries of other API versions.
func (u Upgrade) entries(stored []metav1.ManagedFieldsEntry, content map[string]any) ([]metav1.ManagedFieldsEntry, error) {
	var kept []metav1.ManagedFieldsEntry
	moved := map[string]*fieldpath.Set{"": {}, "status": {}}
	for _, entry := range stored {
		rest, err := u.take(*entry.DeepCopy(), content, moved)
		if err != nil {
			return nil, err
		}
		kept = append(kept, rest...)
	}
	if moved[""].Empty() && moved["status"].Empty() {
		return nil, nil
	}
	// No real manager has this name, so what is kept stays untouched.
	const handover = "\x00"
	holder := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{ManagedFields: kept}}
	now := metav1.Now()
	for _, subresource := range []string{"", "status"} {
		if moved[subresource].Empty() {
			continue
		}
		if err := u.alignVersion(holder.ManagedFields, subresource, content); err != nil {
			return nil, err
		}
		entry, err := withFields(metav1.ManagedFieldsEntry{
			Manager: handover, Operation: metav1.ManagedFieldsOperationUpdate, Subresource: subresource,
			APIVersion: u.APIVersion, FieldsType: "FieldsV1", Time: &now,
		}, moved[subresource])
		if err != nil {
			return nil, err
		}
		holder.ManagedFields = append(holder.ManagedFields, entry...)
		if err := csaupgrade.UpgradeManagedFields(holder, sets.New(handover), u.Manager, csaupgrade.Subresource(subresource)); err != nil {
			return nil, err
		}
	}
	return holder.ManagedFields, nil
}

// take adds what entry gives up to moved, and returns what is left of it.
func (u Upgrade) take(entry metav1.ManagedFieldsEntry, content map[string]any, moved map[string]*fieldpath.Set) ([]metav1.ManagedFieldsEntry, error) {
	isPrevious := entry.Operation == metav1.ManagedFieldsOperationUpdate && slices.Contains(u.Previous, entry.Manager) && moved[entry.Subresource] != nil
	if !isPrevious && !u.isApplier(entry, "") {
		return []metav1.ManagedFieldsEntry{entry}, nil
	}
	fields, err := fieldsOf(entry)
	if err != nil {
		return nil, err
	}
	rest := &fieldpath.Set{}
	fields.Iterate(func(path fieldpath.Path) {
		isStatus := u.HasStatus && path[0].FieldName != nil && *path[0].FieldName == "status"
		switch {
		case entry.APIVersion != u.APIVersion && !exists(content, path):
			rest.Insert(path.Copy()) // it has another path in this version
		case isStatus:
			moved["status"].Insert(path.Copy())
		case isPrevious:
			moved[entry.Subresource].Insert(path.Copy())
		default:
			rest.Insert(path.Copy())
		}
	})
	return withFields(entry, rest)
}

func (u Upgrade) isApplier(entry metav1.ManagedFieldsEntry, subresource string) bool {
	return entry.Manager == u.Manager && entry.Operation == metav1.ManagedFieldsOperationApply && entry.Subresource == subresource
}

// alignVersion moves the manager's Apply entry to the client's API version,
// since a manager has only one.
func (u Upgrade) alignVersion(entries []metav1.ManagedFieldsEntry, subresource string, content map[string]any) error {
	for i, entry := range entries {
		if !u.isApplier(entry, subresource) || entry.APIVersion == u.APIVersion {
			continue
		}
		fields, err := fieldsOf(entry)
		if err != nil {
			return err
		}
		fields.Iterate(func(path fieldpath.Path) {
			if !exists(content, path) {
				err = fmt.Errorf("%s applied %s as %s, and %s has no such field; apply once with this client, then upgrade", u.Manager, path, entry.APIVersion, u.APIVersion)
			}
		})
		entries[i].APIVersion = u.APIVersion
		return err
	}
	return nil
}

func fieldsOf(entry metav1.ManagedFieldsEntry) (*fieldpath.Set, error) {
	fields := &fieldpath.Set{}
	if entry.FieldsV1 == nil {
		return fields, nil
	}
	data, err := entry.FieldsV1.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return fields, fields.FromJSON(bytes.NewReader(data))
}

// withFields returns entry with other fields, or nothing if there are none.
func withFields(entry metav1.ManagedFieldsEntry, fields *fieldpath.Set) ([]metav1.ManagedFieldsEntry, error) {
	data, err := fields.ToJSON()
	if err != nil || fields.Empty() {
		return nil, err
	}
	entry.FieldsV1 = &metav1.FieldsV1{}
	return []metav1.ManagedFieldsEntry{entry}, entry.FieldsV1.UnmarshalJSON(data)
}

func exists(content any, path fieldpath.Path) bool {
	if len(path) == 0 {
		return true
	}
	step := path[0]
	if step.FieldName != nil {
		fields, _ := content.(map[string]any)
		child, found := fields[*step.FieldName]
		return found && exists(child, path[1:])
	}
	items, _ := content.([]any)
	return slices.ContainsFunc(items, func(item any) bool { return selects(step, item) && exists(item, path[1:]) })
}

func selects(step fieldpath.PathElement, item any) bool {
	if step.Key == nil {
		return step.Value != nil && value.Equals(*step.Value, value.NewValueInterface(item))
	}
	fields, _ := item.(map[string]any)
	return !slices.ContainsFunc(*step.Key, func(key value.Field) bool {
		return !value.Equals(key.Value, value.NewValueInterface(fields[key.Name]))
	})
}
