// Package policy writes the admission policies that close the way round validation.
//
// The server validates a request only in its own version. Through an old version, and through the
// annotation that a conversion keeps there, a client could set what the other versions refuse.
//
// So each version gets a ValidatingAdmissionPolicy with matchPolicy Equivalent. The server converts
// a request through any other version, and the stored object, to that version before it evaluates
// the policy. The policy then says in CEL what that version's own endpoint would:
//
//   - its schema and its rules hold, wherever the request's version has not checked the same (schema.go);
//   - only a write to /status changes its status (status.go);
//   - nothing is dropped that the client could not see (kept.go), or that a manager owns (owned.go);
//   - the conversion has had no new problem.
//
// As in the server's own ratcheting, a value that has not changed always passes.
package policy

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/shipped/convert"
	"github.com/crdsmith/crdsmith/internal/shipped/migrate"
)

// Policy is the policy of one version, and the binding that turns it on.
type Policy struct {
	Version string
	*admissionv1.ValidatingAdmissionPolicy
	Binding *admissionv1.ValidatingAdmissionPolicyBinding
}

// For returns one policy for each version in the kind's CRD.
//
// A version with nothing to check has one too, since kubectl apply would not remove that of an earlier release.
func For(k *versions.Kind) []Policy {
	var all []Policy
	for _, v := range k.Versions {
		if v.CRD == k.CRD && len(k.CRD.Versions) > 1 {
			all = append(all, policyOf(k, v))
		}
	}
	return all
}

// check is a condition that a request must meet.
type check struct {
	condition, message string
	// reason, if set, is CEL for a better message.
	reason string
}

// route is a request through one version, as the policy of another sees it.
type route struct {
	through, seenIn *versions.Version
}

func policyOf(k *versions.Kind, v *versions.Version) Policy {
	var list validations
	for _, other := range k.Versions {
		if other == v {
			continue
		}
		if other.IsServed() && v.IsInUse() {
			r := route{through: other, seenIn: v}
			list.add(other.Name, slices.Concat(r.conversionChecks(), r.statusChecks(), r.keptChecks(), r.schemaChecks()))
		}
		// The other version's policy cannot see these two: a Scale is not converted, and neither is an annotation that is gone.
		if v.IsServed() && other.IsInUse() {
			r := route{through: v, seenIn: other}
			list.add(v.Name+"/scale", r.scaleChecks())
			list.add(v.Name, r.annotationChecks(k))
		}
	}

	for _, through := range k.Versions {
		if through.IsServed() && v.IsServed() {
			list.add(through.Name, ownedChecks(k, v))
		}
	}

	crd := k.CRD.Object
	resources := []string{crd.Spec.Names.Plural, crd.Spec.Names.Plural + "/status"}
	if list.has(v.Name + "/scale") {
		resources = append(resources, crd.Spec.Names.Plural+"/scale")
	}
	match := admissionv1.Equivalent
	if !v.IsInUse() {
		// No request names the version, so this one matches none.
		match = admissionv1.Exact
	}
	name := metav1.ObjectMeta{Name: v.Name + "." + crd.Name}
	policy := &admissionv1.ValidatingAdmissionPolicy{TypeMeta: typeMeta("ValidatingAdmissionPolicy"), ObjectMeta: name}
	policy.Spec = admissionv1.ValidatingAdmissionPolicySpec{
		FailurePolicy: new(admissionv1.Fail),
		MatchConstraints: &admissionv1.MatchResources{
			MatchPolicy: &match,
			ResourceRules: []admissionv1.NamedRuleWithOperations{{RuleWithOperations: admissionv1.RuleWithOperations{
				Operations: []admissionv1.OperationType{admissionv1.Create, admissionv1.Update},
				Rule:       admissionv1.Rule{APIGroups: []string{crd.Spec.Group}, APIVersions: []string{v.Name}, Resources: resources},
			}}},
		},
		MatchConditions: []admissionv1.MatchCondition{{Name: "is-no-migration", Expression: "!(" + isMigration(crd.Name) + ")"}},
		Variables:       variables(convert.Prefix(crd.Spec.Group)),
		Validations:     list.written(),
	}
	binding := &admissionv1.ValidatingAdmissionPolicyBinding{TypeMeta: typeMeta("ValidatingAdmissionPolicyBinding"), ObjectMeta: name}
	binding.Spec.PolicyName, binding.Spec.ValidationActions = name.Name, []admissionv1.ValidationAction{admissionv1.Deny}
	return Policy{Version: v.Name, ValidatingAdmissionPolicy: policy, Binding: binding}
}

// isMigration returns CEL for a write of package migrate, which may have been asked to drop saved values.
// Anyone can choose that manager's name, so the user must also be one who may trim storedVersions.
func isMigration(crdName string) string {
	return fmt.Sprintf(`request.?options.?fieldManager.orValue("") == %s && authorizer.group("apiextensions.k8s.io")`+
		`.resource("customresourcedefinitions").subresource("status").name(%s).check("patch").allowed()`, quote(migrate.Manager), quote(crdName))
}

func typeMeta(kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: admissionv1.SchemeGroupVersion.String(), Kind: kind}
}

func variables(prefix string) []admissionv1.Variable {
	problems := func(object string) string {
		return fmt.Sprintf(`%s.?metadata.?annotations[?%s].orValue("").split("\n")`, object, quote(prefix+convert.Problems))
	}
	overflow := func(object string) string {
		return fmt.Sprintf(`%s.?metadata.?labels.orValue({}).filter(key, key.startsWith(%s))`, object, quote(prefix+convert.Overflow))
	}
	applies := func(object string) string {
		return object + `.?metadata.?managedFields.orValue([]).filter(entry, entry.operation == "Apply" && !has(entry.subresource))`
	}
	return []admissionv1.Variable{
		{Name: "subresource", Expression: `request.?subResource.orValue("")`},
		{Name: "through", Expression: `request.requestResource.version + (variables.subresource == "scale" ? "/scale" : "")`},
		{Name: "managerMoves", Expression: applies("oldObject") + ".exists(before, " + applies("object") +
			".exists(after, after.manager == before.manager && after.apiVersion != before.apiVersion))"},
		{Name: "manager", Expression: `request.?options.?fieldManager.orValue("")`},
		{Name: "isApply", Expression: `object.?metadata.?managedFields.orValue([]).exists(entry, entry.operation == "Apply" && entry.manager == variables.manager)`},
		{Name: "overflow", Expression: overflow("object")},
		{Name: "newProblems", Expression: problems("object") + `.filter(line, line != "" && !(line in ` + problems("oldObject") +
			`) && !(variables.subresource == "status" && line.contains(` + quote(convert.Dormant) + `)))`},
	}
}

// conversionChecks refuse what the conversion has reported, since it cannot fail a write itself.
func (r route) conversionChecks() []check {
	start := "the object does not convert to " + r.seenIn.Name + ": "
	return []check{
		{
			condition: "size(variables.newProblems) == 0",
			message:   start + "the conversion has a problem with it",
			reason:    quote(start) + " + variables.newProblems[0]",
		},
		{
			condition: "variables.overflow.all(key, oldObject.?metadata.?labels[?key] == object.metadata.labels[?key])",
			message:   start + "with what that version cannot hold, its annotations would take over 256 KiB; make the object smaller",
		},
	}
}

// validations gathers checks, each with the versions whose requests it is for.
type validations struct {
	checks  []check
	through map[check][]string
}

func (list *validations) add(through string, checks []check) {
	if list.through == nil {
		list.through = map[check][]string{}
	}
	for _, c := range checks {
		if list.through[c] == nil {
			list.checks = append(list.checks, c)
		}
		if !slices.Contains(list.through[c], quote(through)) {
			list.through[c] = append(list.through[c], quote(through))
		}
	}
}

func (list *validations) has(through string) bool {
	return slices.ContainsFunc(list.checks, func(c check) bool { return slices.Contains(list.through[c], quote(through)) })
}

func (list *validations) written() []admissionv1.Validation {
	if len(list.checks) == 0 {
		// The server takes no policy without any.
		return []admissionv1.Validation{{Expression: "true"}}
	}
	var all []admissionv1.Validation
	for _, c := range list.checks {
		all = append(all, admissionv1.Validation{
			Expression:        fmt.Sprintf("!(variables.through in [%s]) || %s", strings.Join(list.through[c], ", "), c.condition),
			Message:           strings.Join(strings.Fields(c.message), " "),
			MessageExpression: c.reason,
		})
	}
	return all
}

// Documents returns the YAML of the policy and of its binding.
func (p Policy) Documents() ([][]byte, error) {
	policy, policyErr := yaml.Marshal(struct {
		metav1.TypeMeta `json:",inline"`
		Metadata        metav1.ObjectMeta                         `json:"metadata"`
		Spec            admissionv1.ValidatingAdmissionPolicySpec `json:"spec"`
	}{p.TypeMeta, p.ObjectMeta, p.Spec})
	binding, bindingErr := yaml.Marshal(p.Binding)
	return [][]byte{policy, binding}, errors.Join(policyErr, bindingErr)
}
