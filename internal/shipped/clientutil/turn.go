package clientutil

import (
	"context"
	"strconv"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/cache"
)

// Two writers that read one status often make the same change, such as count+1.
// One whose request was interrupted could then take the other's write for its
// own. So within a process, writers of an object take turns, and remember what
// they have stored.
var (
	// busy holds by UID a channel that is closed when the object's write ends.
	busy sync.Map
	// written holds by UID the revision of the last write.
	written = cache.NewLRUExpireCache(4096)
)

func takeTurn(ctx context.Context, uid types.UID) (release func(), err error) {
	if uid == "" {
		return func() {}, nil // an object from a simple fake, or made by hand
	}
	for own := make(chan struct{}); ; {
		other, taken := busy.LoadOrStore(uid, own)
		if !taken {
			return func() {
				busy.Delete(uid)
				close(own)
			}, nil
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-other.(chan struct{}):
		}
	}
}

// remember must be called within the object's turn.
func remember(stored metav1.Object) {
	if stored.GetUID() != "" && !isOvertaken(stored) {
		written.Add(stored.GetUID(), revision(stored), 10*time.Minute)
	}
}

// isOvertaken reports whether this process has stored a later version than obj.
func isOvertaken(obj metav1.Object) bool {
	last, found := written.Get(obj.GetUID())
	return found && last.(uint64) > revision(obj)
}

// revision orders the versions of one object, or is 0 if the server gives no order.
func revision(obj metav1.Object) uint64 {
	number, _ := strconv.ParseUint(obj.GetResourceVersion(), 10, 64)
	return number
}
