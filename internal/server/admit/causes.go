package admit

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/crdsmith/crdsmith/internal/shipped/validation"
)

// Cause is one reason of a refusal. Its Field is empty for the whole object.
type Cause struct {
	metav1.StatusCause
	// Rule is the CEL rule behind it, if any.
	Rule *Rule
	// IsVerdict says that the rule was false, and did not end in an error.
	IsVerdict bool
}

// Rule is the place of a CEL rule in the schema of a version.
type Rule struct {
	// Path holds the names of the nodes that lead to it.
	Path  []string
	Index int
}

// Causes returns the causes of the refusal.
func (a *Answer) Causes() []Cause {
	if a.Refusal == nil {
		return nil
	}
	causes := causesOf(a.Refusal)
	if len(causes) == 0 {
		return []Cause{{StatusCause: metav1.StatusCause{Message: a.Refusal.Error()}}}
	}
	if strings.Contains(causes[len(causes)-1].Message, "some validation rules were not checked") {
		return causes
	}
	if t, err := a.endpoint.tracer(); err == nil && len(t.rules) > 0 {
		t.attribute(a, causes)
	}
	return causes
}

func causesOf(refusal error) []Cause {
	status, isStatus := errors.AsType[*apierrors.StatusError](refusal)
	if !isStatus || status.ErrStatus.Details == nil {
		return nil
	}
	var causes []Cause
	for _, cause := range status.ErrStatus.Details.Causes {
		if cause.Field == (*field.Path)(nil).String() {
			cause.Field = ""
		}
		causes = append(causes, Cause{StatusCause: cause})
	}
	return causes
}

// tracer finds the CEL rule behind a cause. The server's message does not tell, since rules may share a message or
// compute it. So the request is judged again, by a copy of the schema in which each rule's message is the rule's
// number. The copy gives the causes of each field in the same order.
type tracer struct {
	validator *validation.Validator
	rules     []Rule
}

var numberedMessage = regexp.MustCompile(`(rule: )?\x01(\d+)\x01`)

func (e *Endpoint) newTracer() (*tracer, error) {
	t, definition := &tracer{}, e.definition()
	edit(&definition.Schema, nil, func(s *apiextensionsv1.JSONSchemaProps, path []string) {
		for i := range s.XValidations {
			rule := &s.XValidations[i]
			// With some reasons, the server leaves the message out.
			rule.Message, rule.MessageExpression, rule.Reason = fmt.Sprintf("\x01%d\x01", len(t.rules)), "", nil
			t.rules = append(t.rules, Rule{path, i})
		}
	})
	var err error
	if len(t.rules) > 0 {
		t.validator, err = validation.New(e.kind, definition)
	}
	return t, err
}

func (t *tracer) attribute(answer *Answer, causes []Cause) {
	traced, err := answer.endpoint.judge(t.validator, answer.request)
	if err != nil {
		return
	}
	byField := map[string][]Cause{}
	for _, twin := range causesOf(traced.Refusal) {
		byField[twin.Field] = append(byField[twin.Field], twin)
	}
	for i, cause := range causes {
		twins := byField[cause.Field]
		if len(twins) == 0 {
			continue
		}
		byField[cause.Field] = twins[1:]
		// If both schemas give the same message, it is not from a rule, even if a user's value has put a rule's number
		// into it.
		match := numberedMessage.FindStringSubmatch(twins[0].Message)
		if match == nil || twins[0].Message == cause.Message {
			continue
		}
		if number, err := strconv.Atoi(match[2]); err == nil && number < len(t.rules) {
			causes[i].Rule, causes[i].IsVerdict = &t.rules[number], match[1] == ""
		}
	}
}
