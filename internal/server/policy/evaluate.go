package policy

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/environment"
)

// Request is a write, with both objects in a policy's version. Old is nil for a create.
type Request struct {
	// Through is the version that the client has used.
	Through, Subresource, Manager string
	Object, Old                   map[string]any
}

// Evaluator runs a policy in the server's CEL environment, for validate and test. It is safe for concurrent use.
type Evaluator struct {
	Policy
	// programs returns the compiled expressions by their text.
	programs func() (map[string]cel.Program, error)
}

// NewEvaluator compiles nothing yet.
func NewEvaluator(p Policy) *Evaluator {
	return &Evaluator{Policy: p, programs: sync.OnceValues(p.compile)}
}

func (p Policy) compile() (map[string]cel.Program, error) {
	var declarations []cel.EnvOption
	for _, name := range []string{"object", "oldObject", "request", "variables"} {
		declarations = append(declarations, cel.Variable(name, cel.DynType))
	}
	env, err := environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()).NewExpressionsEnv().Extend(declarations...)
	if err != nil {
		return nil, err
	}
	var texts []string
	for _, variable := range p.Spec.Variables {
		texts = append(texts, variable.Expression)
	}
	for _, validation := range p.Spec.Validations {
		texts = append(texts, validation.Expression, validation.MessageExpression)
	}
	programs := map[string]cel.Program{}
	for _, text := range slices.DeleteFunc(texts, func(text string) bool { return text == "" }) {
		checked, issues := env.Compile(text)
		if issues.Err() != nil {
			return nil, fmt.Errorf("the policy %s does not compile: %w", p.Name, issues.Err())
		}
		if programs[text], err = env.Program(checked, cel.CostLimit(celconfig.PerCallLimit)); err != nil {
			return nil, err
		}
	}
	return programs, nil
}

// Matches reports whether the server shows a request to the policy.
func (e *Evaluator) Matches(through, subresource string) bool {
	constraints := e.Spec.MatchConstraints
	isNamed := func(resource string) bool {
		_, named, _ := strings.Cut(resource, "/")
		return named == subresource
	}
	return slices.ContainsFunc(constraints.ResourceRules[0].Resources, isNamed) &&
		(*constraints.MatchPolicy == admissionv1.Equivalent || through == e.Version)
}

// Denial returns the server's words for the first validation that fails, or "".
func (e *Evaluator) Denial(request Request) (string, error) {
	programs, err := e.programs()
	if err != nil {
		return "", err
	}
	variables := map[string]any{}
	input := map[string]any{
		"object": request.Object, "oldObject": nil, "variables": variables,
		"request": map[string]any{
			"subResource": request.Subresource, "requestResource": map[string]any{"version": request.Through},
			"options": map[string]any{"fieldManager": request.Manager},
		},
	}
	if request.Old != nil {
		input["oldObject"] = request.Old
	}
	for _, variable := range e.Spec.Variables {
		value, _, failure := programs[variable.Expression].Eval(input)
		variables[variable.Name], err = value, errors.Join(err, failure)
	}
	if err != nil {
		return "", err
	}
	for _, validation := range e.Spec.Validations {
		result, _, err := programs[validation.Expression].Eval(input)
		message := validation.Message
		switch {
		case err != nil:
			message = fmt.Sprintf("expression '%s' resulted in error: %v", validation.Expression, err)
		case result.Value() == true:
			continue
		case validation.MessageExpression != "":
			if reason, _, err := programs[validation.MessageExpression].Eval(input); err == nil {
				message = fmt.Sprint(reason.Value())
			}
		}
		return fmt.Sprintf("ValidatingAdmissionPolicy '%s' with binding '%s' denied request: %s", e.Name, e.Binding.Name, message), nil
	}
	return "", nil
}
