package fakeutil

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// snapshot is what a list reads from: the stored objects of a namespace, or of all, in the order of their keys in etcd.
type snapshot struct {
	revision  uint64
	namespace string
	objects   []*unstructured.Unstructured
}

// mostSnapshots is how many paged lists can go on side by side without sorting the objects anew for each page.
const mostSnapshots = 8

// objectsFrom returns the stored objects that follow a cursor.
func (s *store) objectsFrom(start cursor, namespace string) ([]*unstructured.Unstructured, error) {
	// The next page of a list that is too old must fail, as it does on a server.
	i := slices.IndexFunc(s.snapshots, func(kept snapshot) bool {
		return kept.revision == start.Revision && kept.namespace == namespace && start.After != "" && start.Revision >= s.history.compacted
	})
	if i < 0 {
		objects, err := s.stateAt(start.Revision)
		if err != nil {
			return nil, err
		}
		s.snapshots = slices.Insert(s.snapshots[:min(len(s.snapshots), mostSnapshots-1)], 0, snapshot{start.Revision, namespace, objects.in(namespace)})
		i = 0
	}
	objects := s.snapshots[i].objects
	next, isThere := slices.BinarySearchFunc(objects, start.After, func(obj *unstructured.Unstructured, key string) int {
		return cmp.Compare(keyOf(obj).String(), key)
	})
	if isThere {
		next++
	}
	return objects[next:], nil
}
