package fakeutil

import (
	"encoding/json"
	"fmt"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/testing"
)

// maxBodyBytes is fixed in kube-apiserver; no flag changes it.
const maxBodyBytes = 3 << 20

// checkPath refuses a request to a URL that the server has no handler for.
func (s *store) checkPath(action testing.Action) error {
	// Only lists and watches can span namespaces, and watches do not come here.
	if s.Namespaced && action.GetNamespace() == "" && action.GetVerb() != "list" {
		return noSuchPath(s.name())
	}
	subresource := action.GetSubresource()
	if subresource == "" || subresource == "status" && s.Status || subresource == "scale" && s.Scale != nil {
		return nil
	}
	return apierrors.NewNotFound(s.name().GroupResource(), nameIn(action))
}

func noSuchPath(name schema.GroupVersionResource) error {
	return apierrors.NewGenericServerResponse(http.StatusNotFound, "", name.GroupResource(), "", "", 0, false)
}

func nameIn(action testing.Action) string {
	if update, ok := action.(testing.UpdateActionImpl); ok {
		if obj, ok := update.Object.(metav1.Object); ok {
			return obj.GetName()
		}
	}
	if named, ok := action.(interface{ GetName() string }); ok {
		return named.GetName()
	}
	return ""
}

func (s *store) checkBodySize(action testing.Action) error {
	size := 0
	switch action := action.(type) {
	case testing.CreateActionImpl:
		size = s.encodedSize(action.Object)
	case testing.UpdateActionImpl:
		size = s.encodedSize(action.Object)
	case testing.PatchActionImpl:
		size = len(action.Patch)
	}
	if size > maxBodyBytes {
		return apierrors.NewRequestEntityTooLargeError(fmt.Sprintf("limit is %d", maxBodyBytes))
	}
	return nil
}

// encodedSize counts the bytes that a real client sends for obj, which include its
// kind and a last newline. An object that cannot be sent is left for decode to refuse.
func (s *store) encodedSize(obj runtime.Object) int {
	if obj == nil {
		return 0
	}
	sent := obj.DeepCopyObject()
	if sent == nil {
		return 0
	}
	sent.GetObjectKind().SetGroupVersionKind(s.Kind)
	data, _ := json.Marshal(sent)
	return len(data) + len("\n")
}
