package clientutil

import (
	"context"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
)

// stepAfter returns the object at the wanted resourceVersion, and its next state, by going back from a later
// state. A watch could go forward instead, but expires whenever the CRD changes.
func (c *call[T]) stepAfter(ctx context.Context, wanted version, later T) (base, next T, found bool) {
	for {
		earlier, isKnown := c.predecessorOf(ctx, later)
		switch {
		case isKnown && versionOf(earlier) == wanted:
			return earlier, later, true
		case !isKnown || time.Now().After(c.deadline):
			return base, next, false
		}
		later = earlier
	}
}

// predecessorOf lists the object at one revision before obj's. It believes the answer only if the list has exactly
// that resourceVersion, which a list from a cache does not.
func (c *call[T]) predecessorOf(ctx context.Context, obj T) (predecessor T, found bool) {
	revision, err := strconv.ParseUint(obj.GetResourceVersion(), 10, 64)
	if err != nil || revision < 2 || c.List == nil {
		return predecessor, false
	}
	opts := metav1.ListOptions{
		FieldSelector:        fields.OneTermEqualSelector("metadata.name", obj.GetName()).String(),
		ResourceVersion:      strconv.FormatUint(revision-1, 10),
		ResourceVersionMatch: metav1.ResourceVersionMatchExact,
	}
	list, err := retry(ctx, c.deadline, mayHeal, func() (runtime.Object, error) { return c.List(ctx, opts) })
	if err != nil {
		return predecessor, false
	}
	about, hasVersion := list.(metav1.ListInterface)
	items, err := meta.ExtractList(list)
	if err != nil || !hasVersion || about.GetResourceVersion() != opts.ResourceVersion || len(items) != 1 {
		return predecessor, false
	}
	predecessor, found = items[0].(T)
	return predecessor, found && predecessor.GetResourceVersion() != obj.GetResourceVersion()
}
