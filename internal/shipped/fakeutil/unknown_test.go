package fakeutil_test

import (
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clienttesting "k8s.io/client-go/testing"
)

func TestStrictValidationNamesTheUnknownField(t *testing.T) {
	const strict = metav1.FieldValidationStrict
	strictPatch := func(body string, subresource ...string) clienttesting.Action {
		action := mergePatch(body, subresource...)
		action.PatchOptions.FieldValidation = strict
		return action
	}
	odd := newCactus("b")
	odd.Spec.NotInSpec = "x"
	opts := metav1.CreateOptions{FieldValidation: strict}
	createOdd := clienttesting.NewCreateActionWithOptions(cacti, namespace, odd, opts)
	c := newStrict(t, newCactus("a"))
	for field, test := range map[string]struct {
		action clienttesting.Action
		want   metav1.StatusReason
	}{
		"spec.notInSpec": {createOdd, metav1.StatusReasonBadRequest},
		"spec.colour":    {strictPatch(`{"spec":{"colour":"red"}}`), metav1.StatusReasonInvalid},
		"metadata.label": {strictPatch(`{"metadata":{"label":"a"}}`), metav1.StatusReasonInvalid},
		"spec.replica":   {strictPatch(`{"spec":{"replica":1}}`, "scale"), metav1.StatusReasonInvalid},
	} {
		_, err := c.Invokes(test.action, nil)
		if apierrors.ReasonForError(err) != test.want || !strings.Contains(err.Error(), `unknown field "`+field+`"`) {
			t.Errorf("got %v, want %s for the unknown field %s", err, test.want, field)
		}
	}
	kept := c.do(strictPatch(`{"spec":{"color":"blue"},"status":{"untyped":1}}`))
	wantEqual(t, "color", kept.Spec.Color, "blue")
}
