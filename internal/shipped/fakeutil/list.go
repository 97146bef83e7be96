package fakeutil

import (
	"encoding/base64"
	"encoding/json"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	listvalidation "k8s.io/apimachinery/pkg/apis/meta/internalversion/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

func (s *store) list(namespace string, opts metav1.ListOptions) (runtime.Object, error) {
	objects, metadata, err := s.page(namespace, opts)
	if err != nil {
		return nil, err
	}
	items := []any{}
	for _, obj := range objects {
		items = append(items, obj.Object)
	}
	listKind := s.Kind.GroupVersion().WithKind(s.Kind.Kind + "List")
	return s.convert(listKind, map[string]any{"metadata": metadata, "items": items})
}

// page returns the objects that a list returns and a DeleteCollection deletes.
func (s *store) page(
	namespace string, opts metav1.ListOptions,
) ([]*unstructured.Unstructured, *metav1.ListMeta, error) {
	opts.Watch = false
	matches, err := s.checkedSelector(namespace, opts)
	if err != nil {
		return nil, nil, err
	}
	start, err := s.startOf(opts)
	if err != nil {
		return nil, nil, err
	}
	stored, err := s.objectsFrom(start, namespace)
	if err != nil {
		return nil, nil, err
	}
	// The server's cache answers a list at version 0, and ignores its limit.
	limit := len(stored)
	if opts.Limit > 0 && opts.ResourceVersion != "0" {
		limit = int(min(opts.Limit, int64(limit)))
	}
	// One more shows whether there is another page.
	objects, err := s.selected(stored, matches, limit+1)
	metadata := &metav1.ListMeta{ResourceVersion: strconv.FormatUint(start.Revision, 10)}
	if err != nil || len(objects) <= limit {
		return objects, metadata, err
	}
	metadata.Continue = cursor{Revision: start.Revision, After: keyOf(objects[limit-1]).String()}.token()
	// The server counts keys, so it cannot tell how many of the rest a selector would match.
	if remaining := int64(len(stored) - limit); opts.LabelSelector == "" && opts.FieldSelector == "" {
		metadata.RemainingItemCount = &remaining
	}
	return objects[:limit], metadata, nil
}

// checkedSelector returns the selector of a list or watch whose options the server would take.
func (s *store) checkedSelector(namespace string, opts metav1.ListOptions) (selector, error) {
	const hasWatchList = true
	errs := listvalidation.ValidateListOptions(&internalversion.ListOptions{
		Watch:                opts.Watch,
		ResourceVersion:      opts.ResourceVersion,
		ResourceVersionMatch: opts.ResourceVersionMatch,
		Continue:             opts.Continue,
		SendInitialEvents:    opts.SendInitialEvents,
	}, hasWatchList)
	if err := invalidOptions("ListOptions", errs); err != nil {
		return nil, err
	}
	return s.selector(namespace, opts)
}

// startOf decides which state a list reads, and from which key.
func (s *store) startOf(opts metav1.ListOptions) (cursor, error) {
	if opts.Continue != "" {
		if !namesNoRevision(opts.ResourceVersion) {
			return cursor{}, apierrors.NewBadRequest("specifying resource version is not allowed when using continue")
		}
		return parseToken(opts.Continue)
	}
	revision, err := parseRevision(opts.ResourceVersion)
	if err != nil {
		return cursor{}, err
	}
	// A version with a limit meant Exact before there was a way to say so, and still does.
	impliesExact := opts.ResourceVersionMatch == "" && opts.Limit > 0 && revision > 0
	if opts.ResourceVersionMatch == metav1.ResourceVersionMatchExact || impliesExact {
		return cursor{Revision: revision}, s.server.checkReached(revision)
	}
	return cursor{Revision: s.server.revision}, s.server.checkReached(revision)
}

// cursor is a place in the state at one revision, and the content of a continue token.
type cursor struct {
	Revision uint64
	// After is the key of the last object that was returned.
	After string
}

func (c cursor) token() string {
	data, _ := json.Marshal(c) // a number and a string always encode
	return base64.RawURLEncoding.EncodeToString(data)
}

func parseToken(token string) (cursor, error) {
	var c cursor
	data, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil || json.Unmarshal(data, &c) != nil || c.Revision == 0 || c.After == "" {
		return cursor{}, apierrors.NewBadRequest("invalid continue token: " + token)
	}
	return c, nil
}
