package clientutil

import (
	"context"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/types"
)

// Two writers that read one version often make the same change, such as
// count+1. One whose request was interrupted could then take the other's write
// for its own. So within a process, writers of an object take turns, and learn
// which versions the others have replaced.

type version struct {
	uid             types.UID
	resourceVersion string
}

// turn lasts from before a writer's read until after its write.
type turn struct {
	name     string
	replaced []version
}

var writers = struct {
	sync.Mutex
	byName map[string][]*turn
	// busy holds a channel that is closed when the object's write ends.
	busy map[types.UID]chan struct{}
}{byName: map[string][]*turn{}, busy: map[types.UID]chan struct{}{}}

func join(name string) *turn {
	writers.Lock()
	defer writers.Unlock()
	t := &turn{name: name}
	writers.byName[name] = append(writers.byName[name], t)
	return t
}

func (t *turn) leave() {
	writers.Lock()
	defer writers.Unlock()
	writers.byName[t.name] = slices.DeleteFunc(writers.byName[t.name], func(other *turn) bool { return other == t })
	if len(writers.byName[t.name]) == 0 {
		delete(writers.byName, t.name)
	}
}

func (t *turn) acquire(ctx context.Context, uid types.UID) (release func(), err error) {
	if uid == "" {
		return func() {}, nil // an object from a simple fake, or made by hand
	}
	for {
		writers.Lock()
		done, taken := writers.busy[uid]
		if !taken {
			done = make(chan struct{})
			writers.busy[uid] = done
		}
		writers.Unlock()
		if !taken {
			return func() {
				writers.Lock()
				defer writers.Unlock()
				delete(writers.busy, uid)
				close(done)
			}, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-done:
		}
	}
}

func (t *turn) isReplaced(v version) bool {
	writers.Lock()
	defer writers.Unlock()
	return slices.Contains(t.replaced, v)
}

func (t *turn) markReplaced(v version) {
	writers.Lock()
	defer writers.Unlock()
	for _, other := range writers.byName[t.name] {
		other.replaced = append(other.replaced, v)
	}
}
