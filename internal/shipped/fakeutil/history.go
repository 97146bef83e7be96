package fakeutil

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// historyLength is how far back a watch or a list can reach, as etcd's compaction limits it.
const historyLength = 10_000

// change has no old object for a create, and no new one for a delete.
type change struct {
	revision uint64
	old, new *unstructured.Unstructured
}

// history holds the latest changes to one resource, oldest first.
type history struct {
	changes []change
	// compacted is the revision up to which changes have been dropped.
	compacted uint64
}

func (h *history) record(c change) {
	if len(h.changes) == historyLength {
		h.compacted = max(h.compacted, h.changes[0].revision)
		h.changes = h.changes[1:]
	}
	h.changes = append(h.changes, c)
}

func (h *history) after(revision uint64) ([]change, error) {
	if revision < h.compacted {
		message := fmt.Sprintf("too old resource version: %d (%d)", revision, h.compacted)
		return nil, apierrors.NewResourceExpired(message)
	}
	var later []change
	for _, c := range h.changes {
		if c.revision > revision {
			later = append(later, c)
		}
	}
	return later, nil
}

// stateAt undoes the changes after revision. The caller must not change the result.
func (s *store) stateAt(revision uint64) (state, error) {
	if revision == s.server.revision {
		return s.objects, nil
	}
	later, err := s.history.after(revision)
	if err != nil {
		return nil, err
	}
	objects := maps.Clone(s.objects)
	for _, c := range slices.Backward(later) {
		key := keyOf(cmp.Or(c.old, c.new))
		if c.old == nil {
			delete(objects, key)
		} else {
			objects[key] = c.old
		}
	}
	return objects, nil
}

// namesNoRevision is true of "0" too, which the server takes for a missing resourceVersion.
func namesNoRevision(resourceVersion string) bool {
	return resourceVersion == "" || resourceVersion == "0"
}

// parseRevision returns 0 for a resourceVersion that names none.
func parseRevision(resourceVersion string) (uint64, error) {
	revision, err := strconv.ParseUint(cmp.Or(resourceVersion, "0"), 10, 64)
	if err != nil {
		return 0, apierrors.NewBadRequest("invalid resource version: " + resourceVersion)
	}
	return revision, nil
}

// checkReached refuses a revision in the future, with the cause that makes an informer list afresh.
func (server *Server) checkReached(revision uint64) error {
	if revision <= server.revision {
		return nil
	}
	const summary = "Too large resource version"
	err := apierrors.NewTimeoutError(fmt.Sprintf("%s: %d, current: %d", summary, revision, server.revision), 1)
	cause := metav1.StatusCause{Type: metav1.CauseTypeResourceVersionTooLarge, Message: summary}
	err.ErrStatus.Details.Causes = []metav1.StatusCause{cause}
	return err
}
