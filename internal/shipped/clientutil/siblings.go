package clientutil

import (
	"context"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// The calls of one client often change one object at the same time. They take turns to write, and tell each other
// which resourceVersion they have replaced. Only one write can replace a resourceVersion, so the other calls then
// know that their own writes on it were not stored. Each entry here belongs to one client, and is removed when the
// last call that uses it ends.
var (
	siblingsMu sync.Mutex
	// witnesses holds the running calls by object name.
	witnesses = map[ownedKey]map[*witness]bool{}
	// turns holds by UID a channel that is closed when the object's write ends.
	turns = map[ownedKey]chan struct{}{}
)

type ownedKey struct {
	// owner is any comparable value that stands for the client.
	owner any
	id    string
}

type version struct {
	uid             types.UID
	resourceVersion string
}

func versionOf(obj metav1.Object) version { return version{obj.GetUID(), obj.GetResourceVersion()} }

// witness is a call that hears of its siblings' writes.
type witness struct {
	key      ownedKey
	replaced map[version]bool
}

// join must come before the call's first read.
func join(owner any, name string) *witness {
	w := &witness{key: ownedKey{owner, name}, replaced: map[version]bool{}}
	if owner == nil {
		w.key.owner = w
	}
	siblingsMu.Lock()
	defer siblingsMu.Unlock()
	if witnesses[w.key] == nil {
		witnesses[w.key] = map[*witness]bool{}
	}
	witnesses[w.key][w] = true
	return w
}

func (w *witness) leave() {
	siblingsMu.Lock()
	defer siblingsMu.Unlock()
	delete(witnesses[w.key], w)
	if len(witnesses[w.key]) == 0 {
		delete(witnesses, w.key)
	}
}

// announce must be called within the object's turn.
func (w *witness) announce(replaced version) {
	siblingsMu.Lock()
	defer siblingsMu.Unlock()
	for sibling := range witnesses[w.key] {
		sibling.replaced[replaced] = true
	}
}

func (w *witness) hasHeardOf(replaced version) bool {
	siblingsMu.Lock()
	defer siblingsMu.Unlock()
	return w.replaced[replaced]
}

func (w *witness) takeTurn(ctx context.Context, uid types.UID) (release func(), err error) {
	if uid == "" {
		return func() {}, nil // an object from a simple fake, or made by hand
	}
	key, own := ownedKey{w.key.owner, string(uid)}, make(chan struct{})
	release = func() {
		siblingsMu.Lock()
		defer siblingsMu.Unlock()
		delete(turns, key)
		close(own)
	}
	for {
		siblingsMu.Lock()
		other, isTaken := turns[key]
		if !isTaken {
			turns[key] = own
		}
		siblingsMu.Unlock()
		if !isTaken {
			return release, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-other:
		}
	}
}
