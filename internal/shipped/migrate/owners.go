package migrate

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// owner is one entry of managedFields, with its fields decoded.
type owner struct {
	metav1.ManagedFieldsEntry
	fields *fieldpath.Set
}

// VersionOf returns the version that an entry's paths are in.
func VersionOf(entry metav1.ManagedFieldsEntry) string {
	return entry.APIVersion[strings.LastIndex(entry.APIVersion, "/")+1:]
}

func ownersOf(obj *unstructured.Unstructured) ([]owner, error) {
	var owners []owner
	for _, entry := range obj.GetManagedFields() {
		o := owner{entry, &fieldpath.Set{}}
		if entry.FieldsV1 != nil {
			text, _ := entry.FieldsV1.MarshalJSON() // it returns its own bytes
			if err := o.fields.FromJSON(bytes.NewReader(text)); err != nil {
				return nil, objectError{fmt.Errorf("cannot read the managedFields of %s: %w", entry.Manager, err)}
			}
		}
		owners = append(owners, o)
	}
	return owners, nil
}

// pathsIn returns the paths of a set that can differ between versions, and adds the others to common.
func pathsIn(fields, common *fieldpath.Set) []fieldpath.Path {
	var paths []fieldpath.Path
	fields.Iterate(func(path fieldpath.Path) {
		if path[0].FieldName != nil && isCommon(*path[0].FieldName) {
			common.Insert(path.Copy())
		} else {
			paths = append(paths, path.Copy())
		}
	})
	return paths
}

// movedEntries returns the managedFields of an object with no entry in a retired version, or nil if it has none there.
func (m *mover) movedEntries(ctx context.Context) ([]metav1.ManagedFieldsEntry, error) {
	isRetired := func(entry metav1.ManagedFieldsEntry) bool { return m.CRD.IsRetired(VersionOf(entry)) }
	if !slices.ContainsFunc(m.obj.GetManagedFields(), isRetired) {
		return nil, nil
	}
	owners, err := ownersOf(m.obj)
	if err != nil {
		return nil, err
	}
	var moved []owner
	for _, o := range owners {
		if isRetired(o.ManagedFieldsEntry) {
			if o, err = m.move(ctx, o, owners); err != nil {
				return nil, err
			}
		}
		moved = merged(moved, o)
	}

	var entries []metav1.ManagedFieldsEntry
	for _, o := range moved {
		text, err := o.fields.ToJSON()
		if err != nil {
			return nil, err
		}
		if o.FieldsV1 = (&metav1.FieldsV1{}); !o.fields.Empty() && o.FieldsV1.UnmarshalJSON(text) == nil {
			entries = append(entries, o.ManagedFieldsEntry)
		}
	}
	if len(entries) == 0 {
		// The server reads an empty list as no change, and a list with one empty entry as no entries.
		entries = []metav1.ManagedFieldsEntry{{}}
	}
	return entries, nil
}

// merged adds an entry. The server keeps only one for each manager, operation, subresource and version.
func merged(owners []owner, added owner) []owner {
	for i, o := range owners {
		if o.Manager == added.Manager && o.Operation == added.Operation && o.Subresource == added.Subresource && o.APIVersion == added.APIVersion {
			owners[i].fields = o.fields.Union(added.fields)
			if o.Time.Before(added.Time) {
				owners[i].Time = added.Time
			}
			return owners
		}
	}
	return append(owners, added)
}

// move returns an entry with the paths of the stored version.
func (m *mover) move(ctx context.Context, o owner, all []owner) (owner, error) {
	version, storage := VersionOf(o.ManagedFieldsEntry), m.CRD.Storage()
	w, content := m.way(version, storage.Name), contentOf(m.obj.Object, storage.root())
	moved := owner{o.ManagedFieldsEntry, &fieldpath.Set{}}
	moved.APIVersion = m.obj.GetAPIVersion()

	// open holds the paths that have no counterpart so far, and unsure those of them that may yet have one.
	open, unsure := &fieldpath.Set{}, &fieldpath.Set{}
	for _, path := range pathsIn(o.fields, moved.fields) {
		translated, isCertain := w.translate(path)
		var found []part
		if translated != nil {
			found = content.find(translated)
		}
		for _, p := range found {
			moved.fields.Insert(p.path)
			if own := w.from.at(path); isCertain && own != nil && own.isAtomic() {
				for _, inner := range p.descendants() {
					moved.fields.Insert(inner.path)
				}
			}
		}
		switch {
		case len(found) > 0:
		case isCertain && translated != nil:
			moved.fields.Insert(translated) // a manager can own a field that is unset
		case isCertain:
			open.Insert(path)
		default:
			open.Insert(path)
			unsure.Insert(path)
		}
	}

	if w.from != nil && m.CRD.hasWebhook() {
		sources, err := m.sourcesIn(ctx, version, all)
		if err != nil {
			return owner{}, err
		}
		open = open.Difference(sources.grant(o.fields, moved.fields))
		if stuck := pathsIn(open.Leaves().Intersection(unsure), &fieldpath.Set{}); len(stuck) > 0 && sources.untried != "" {
			return owner{}, objectError{fmt.Errorf("%s owns %s of %s, and the server does not tell whether that is %s of %s; let %[1]s write through %[5]s first",
				o.Manager, general(stuck[0]), version, sources.untried, storage.Name)}
		}
	}
	open.Intersection(o.fields.Leaves()).Iterate(func(path fieldpath.Path) {
		sort := OwnedNoMore
		if w.from == nil && unsure.Has(path) {
			sort = OwnerUnknown
		}
		m.note(Subject{sort, version, general(path)})
	})
	return moved, nil
}
