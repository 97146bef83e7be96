package lint

import (
	"cmp"
	"fmt"
	"go/token"
	"regexp"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// refusal is one of the server's errors, on its way back to a line of Go.
type refusal struct {
	*field.Error
	version *schema.Version
	// node is nil for an error outside the schema.
	node *schema.Node
	// rest is the error's path below the node, or else below the spec or version.
	rest string
}

var versionPath = regexp.MustCompile(`^spec\.(?:versions\[([0-9]+)\]\.?)?`)

// schemaStep is where the path of an error enters a schema.
const schemaStep = "openAPIV3Schema"

func locate(err *field.Error, crd *schema.CRD) refusal {
	r := refusal{Error: err, version: crd.Main(), rest: err.Field}
	if match := versionPath.FindStringSubmatch(r.rest); match != nil {
		// What all versions share is validated once, without an index.
		if index, err := strconv.Atoi(match[1]); err == nil {
			r.version = crd.Versions[index]
		}
		r.rest = r.rest[len(match[0]):]
	}
	if _, inSchema, found := strings.Cut(r.rest, schemaStep); found {
		r.node, r.rest = descend(r.version.Root, inSchema)
		r.moveFromDefaultToRule()
	}
	return r
}

// moveFromDefaultToRule corrects the place of one error. If a CEL rule does not compile, the server cannot run it on a
// default, and blames the default. The refusal is moved to the rule.
func (r *refusal) moveFromDefaultToRule() {
	detail, isOfRule := strings.CutPrefix(r.Detail, "rule compile error: ")
	if !isOfRule || r.keyword() != "default" {
		return
	}
	r.node.Walk(func(n *schema.Node) {
		for i, written := range n.Schema.XValidations {
			if strings.Contains(detail, "| "+written.Rule+"\n") {
				r.Error = &field.Error{Type: r.Type, Field: r.Field, Detail: detail}
				r.node, r.rest = n, fmt.Sprintf("%s[%d]", celKeyword, i)
			}
		}
	})
}

// descend follows the server's path into a schema, such as
// .properties[spec].items.default, and returns the node and what remains.
func descend(n *schema.Node, path string) (*schema.Node, string) {
	for _, child := range n.Children {
		steps := []string{".properties[" + child.Name + "]"}
		if child.Name == schema.Element {
			steps = []string{".items", ".additionalProperties"}
		}
		for _, step := range steps {
			if rest, found := strings.CutPrefix(path, step); found {
				return descend(child, rest)
			}
		}
	}
	return n, strings.TrimPrefix(path, ".")
}

// topic says which rule explains a refusal.
type topic int

const (
	aboutKind topic = iota
	aboutApproval
	aboutSchema
	aboutRecursion
	aboutCEL
	aboutCost
)

const celKeyword = "x-kubernetes-validations"

func (r refusal) topic() topic {
	if r.node == nil {
		if r.Type == field.ErrorTypeRequired && strings.Contains(r.rest, apiextensionsv1.KubeAPIApprovedAnnotation) {
			return aboutApproval
		}
		return aboutKind
	}
	if r.keyword() == celKeyword || strings.Contains(r.Detail, celKeyword+" estimated") {
		isOverBudget := strings.Contains(r.Detail, "estimated") && strings.Contains(r.Detail, "cost")
		if r.isAboutAllRules() || isOverBudget && r.celRule() != nil {
			return aboutCost
		}
		return aboutCEL
	}
	if r.node.Recursive && !r.node.PreservesUnknown() {
		return aboutRecursion
	}
	return aboutSchema
}

// keyword returns the part of the node's schema that is refused.
func (r refusal) keyword() string { return r.rest[:strings.IndexAny(r.rest+".", ".[")] }

func (r refusal) cause() string {
	cause := cmp.Or(strings.TrimPrefix(strings.TrimSpace(r.Detail), "in body "), r.Type.String())
	if value, _ := r.BadValue.(string); value != "" && !strings.Contains(cause, value) {
		return strconv.Quote(value) + ": " + cause
	}
	return cause
}

var ruleIndex = regexp.MustCompile(`^` + celKeyword + `\[([0-9]+)\]`)

func (r refusal) isAboutAllRules() bool { return !ruleIndex.MatchString(r.rest) }

// celRule returns the one rule that is refused, or nil if the node does not have it.
func (r refusal) celRule() *apiextensionsv1.ValidationRule {
	match := ruleIndex.FindStringSubmatch(r.rest)
	if match == nil {
		return nil
	}
	index, _ := strconv.Atoi(match[1])
	if index >= len(r.node.Schema.XValidations) {
		return nil
	}
	return &r.node.Schema.XValidations[index]
}

// celRulePos returns the line of the marker that gives or implies the refused rule.
func (r refusal) celRulePos() token.Position { return r.node.RulePos(r.celRule().Rule) }
