package fakeutil

import (
	"cmp"
	"reflect"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// shelf is what etcd holds of one kind. The versions of a kind with conversion share one,
// and any other version has its own. Stored objects are never changed, only replaced.
type shelf struct {
	versions []*store
	// storage is the version that the objects and their history are in.
	storage *store
	objects state
	// changedOnRead holds the objects that the server would store in another form than it returns.
	changedOnRead map[types.NamespacedName]bool
	history       history
	// snapshots holds the snapshots of the latest lists, the newest first.
	snapshots []snapshot
}

func newShelf() *shelf {
	return &shelf{objects: state{}, changedOnRead: map[types.NamespacedName]bool{}}
}

func (sh *shelf) add(s *store) {
	s.shelf = sh
	sh.versions = append(sh.versions, s)
	if sh.storage == nil || s.Stored {
		sh.storage = s
	}
}

// version returns nil for a kind that is not on the shelf.
func (sh *shelf) version(kind schema.GroupVersionKind) *store {
	for _, s := range sh.versions {
		if s.Kind == kind {
			return s
		}
	}
	return nil
}

// record is an object in the stored version, as a read will find it.
type record struct {
	obj           *unstructured.Unstructured
	changedOnRead bool
}

// encode returns the record of an object of the store's version. It may change obj, and keep it.
func (s *store) encode(obj *unstructured.Unstructured) (record, error) {
	if s.BuiltIn != nil {
		s.conformToGo(obj)
		return record{obj: obj}, nil
	}
	stored, err := moved(obj, s, s.storage)
	if err != nil {
		return record{}, err
	}
	return record{stored, s.storage.changesOnRead(stored)}, nil
}

// view returns a stored object in the store's version. The caller must not change it.
func (s *store) view(stored *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	return moved(stored, s.storage, s)
}

// moved converts an object on its way to or from storage. The server then prunes it,
// but gives it no defaults of its new version.
func moved(obj *unstructured.Unstructured, from, to *store) (*unstructured.Unstructured, error) {
	if obj == nil || from == to {
		return obj, nil
	}
	converted, err := callWebhook(obj, from.Resource, to.Resource)
	if err != nil {
		return nil, err
	}
	to.walk(converted, conformer{skipsDefaults: true})
	return converted, tidyMetadata(converted)
}

// holds reports whether writing a record would change nothing.
func (sh *shelf) holds(r record) bool {
	key := keyOf(r.obj)
	isSame := reflect.DeepEqual(withoutTimes(sh.objects[key]), withoutTimes(r.obj))
	return isSame && r.changedOnRead == sh.changedOnRead[key]
}

// put stores a record under a new revision.
func (s *store) put(r record) {
	s.commit(s.objects[keyOf(r.obj)], r.obj)
	s.changedOnRead[keyOf(r.obj)] = r.changedOnRead
}

func (s *store) remove(key types.NamespacedName) { s.commit(s.objects[key], nil) }

// commit replaces old with obj, either of which may be nil.
func (s *store) commit(old, obj *unstructured.Unstructured) {
	s.server.revision++
	delete(s.changedOnRead, keyOf(cmp.Or(obj, old)))
	if obj == nil {
		delete(s.objects, keyOf(old))
	} else {
		obj.SetResourceVersion(strconv.FormatUint(s.server.revision, 10))
		s.objects[keyOf(obj)] = obj
	}
	s.server.collector.note(s, old, obj)
	s.notify(change{s.server.revision, old, obj})
}
