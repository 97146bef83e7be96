package admit

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/go-logr/logr"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apiserver/pkg/storage/names"
	"k8s.io/apiserver/pkg/warning"

	"github.com/crdsmith/crdsmith/internal/shipped/validation"
)

// Request is a create, or with Stored an update. Neither object is changed.
type Request struct {
	Sent   *unstructured.Unstructured
	Stored *Stored
	// Subresource is "status", or empty.
	Subresource string
	// IsEdit says that the client has read the object or patches it, and so keeps what a conversion has saved.
	IsEdit bool
	// Manager, if set, has filled the managedFields of Sent, which are otherwise dropped.
	Manager string
}

// Answer is what the server makes of a request.
type Answer struct {
	// Refusal is the server's error. If there is none, Stored is what it keeps.
	Refusal error
	Stored  *Stored
	// Judged is the object that validation saw, if it came to that.
	Judged *unstructured.Unstructured
	// Unknown holds the paths of the fields that were pruned.
	Unknown  []string
	Warnings []string

	endpoint *Endpoint
	request  received
	// old is the stored object in the version of the request, or nil.
	old *unstructured.Unstructured
}

// received is a Request at the server's end. On its way there as JSON, 7.0 has become an integer.
type received struct {
	body                 []byte
	stored               *Stored
	subresource          string
	isEdit, tracksOwners bool
}

// AddWarning lets the server's code record a warning.
func (a *Answer) AddWarning(_, text string) { a.Warnings = append(a.Warnings, text) }

const largestRequest = 3 << 20

// Send returns an error only if it cannot tell what the server would answer.
func (e *Endpoint) Send(request Request) (*Answer, error) {
	validator, err := e.validator()
	if err != nil {
		return nil, err
	}
	body, err := json.Marshal(request.Sent.Object)
	if err != nil || len(body) > largestRequest {
		return &Answer{Refusal: apierrors.NewRequestEntityTooLargeError(fmt.Sprint("limit is ", largestRequest))}, err
	}
	answer, err := e.judge(validator, received{body, request.Stored, request.Subresource, request.IsEdit, request.Manager != ""})
	if err == nil && answer.Refusal == nil && e.CRD.Hub != nil {
		answer.Refusal, err = e.CRD.Hub.judge(answer.Judged, answer.old, request.Subresource, request.Manager)
	}
	if err == nil && answer.Refusal == nil {
		answer.Stored, err = e.encode(&Stored{answer.Judged})
	}
	return answer, err
}

func (e *Endpoint) judge(validator *validation.Validator, request received) (*Answer, error) {
	answer := &Answer{endpoint: e, request: request}
	obj := &unstructured.Unstructured{}
	err := utiljson.Unmarshal(request.body, &obj.Object)
	if err != nil {
		return nil, err
	}
	if answer.Unknown, err = e.decode(obj); err != nil {
		answer.Refusal = apierrors.NewBadRequest(fmt.Sprintf("%s in version %q cannot be handled as a %[1]s: %[3]v",
			e.kind.Kind, e.kind.Version, err))
		return answer, nil
	}
	e.identify(obj, request)
	answer.dropRepeatedOwners(obj)
	answer.Judged = obj
	// The server's code logs when two of its errors are the same.
	ctx := warning.WithWarningRecorder(logr.NewContext(context.Background(), logr.Discard()), answer)
	if request.stored == nil {
		obj.SetDeletionTimestamp(nil)
		obj.SetDeletionGracePeriodSeconds(nil)
		answer.Refusal = validator.Create(ctx, obj)
		return answer, nil
	}
	old, err := e.Read(request.stored)
	if err != nil {
		return nil, err
	}
	e.identify(old, request)
	old.SetGeneration(max(old.GetGeneration(), 1))
	if answer.old = old; request.isEdit {
		keepSavedValues(obj, old)
	}
	answer.Refusal = validator.Update(ctx, obj, old, request.subresource)
	return answer, nil
}

// dropRepeatedOwners does what the server's handlers do before validation.
func (a *Answer) dropRepeatedOwners(obj *unstructured.Unstructured) {
	owners := obj.GetOwnerReferences()
	isSeen := map[string]bool{}
	distinct := slices.DeleteFunc(slices.Clone(owners), func(owner metav1.OwnerReference) bool {
		isRepeated := isSeen[owner.String()]
		isSeen[owner.String()] = true
		return isRepeated
	})
	if len(distinct) < len(owners) {
		obj.SetOwnerReferences(distinct)
		a.AddWarning("", "metadata.ownerReferences: has duplicate entries, of which the server keeps one")
	}
}

// Namespace returns the namespace that kubectl would send an object to, in its default context.
func (c *CRD) Namespace(obj *unstructured.Unstructured) string {
	if c.Spec.Scope == apiextensionsv1.ClusterScoped {
		return ""
	}
	return cmp.Or(obj.GetNamespace(), metav1.NamespaceDefault)
}

// identify replaces what a server sets with fixed values, so that each run gives the same.
func (e *Endpoint) identify(obj *unstructured.Unstructured, request received) {
	obj.SetNamespace(e.CRD.Namespace(obj))
	if prefix := obj.GetGenerateName(); obj.GetName() == "" && prefix != "" {
		obj.SetName(prefix[:min(len(prefix), names.MaxGeneratedNameLength)] + "xxxxx")
	}
	obj.SetUID("00000000-0000-0000-0000-000000000000")
	obj.SetResourceVersion("1")
	obj.SetCreationTimestamp(metav1.NewTime(time.Unix(1, 0)))
	obj.SetSelfLink("")
	if !request.tracksOwners {
		obj.SetManagedFields(nil)
	}
}

// WithoutIdentity returns a copy that lacks the metadata which differs from server to server.
func WithoutIdentity(obj *unstructured.Unstructured) *unstructured.Unstructured {
	obj = obj.DeepCopy()
	for _, name := range []string{"uid", "resourceVersion", "creationTimestamp", "managedFields", "selfLink"} {
		unstructured.RemoveNestedField(obj.Object, "metadata", name)
	}
	return obj
}
