package clientutil

import (
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// ErrOutcomeUnknown is in the error of a call whose change may or may not be stored.
var ErrOutcomeUnknown = errors.New("the change may or may not have been stored")

// unknown returns the error of a write that has ended in last, although doubt says that one
// of its requests may have been carried out.
//
// It wraps both, and last comes first. So errors.As, and with it apierrors.IsInvalid and the
// like, find the last answer that the server gave.
func unknown(name string, last, doubt error) error {
	if errors.Is(last, doubt) {
		return fmt.Errorf("%s: %w: %w", name, ErrOutcomeUnknown, asCause(last))
	}
	return fmt.Errorf("%s: %w: %w (before that: %w)", name, ErrOutcomeUnknown, asCause(last), doubt)
}

// asCause keeps only the text of a conflict. Callers such as retry.RetryOnConflict take a
// conflict for proof that nothing is stored, and would make the change a second time.
func asCause(err error) error {
	if apierrors.IsConflict(err) {
		return errors.New(err.Error())
	}
	return err
}
