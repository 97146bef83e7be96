package lint

import (
	"cmp"
	"go/ast"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var foreignMarker = rule{
	Rule: mistake("foreign-marker", diag.Warning,
		"A tag of Kubernetes' own generators, such as `+enum`, `+union`, `+default=ref()` or `+k8s:maxLength`, "+
			"does not reach the CRD, and nothing else there does its job."),
	crd: func(r reporter, m *manifest) {
		eachUnreadTag(m, func(n *schema.Node, tag *load.Marker) {
			if fix := whatWorksFor(n, tag); fix != "" {
				r.reportf(tag.Pos, "%s does not reach the CRD; %s", tag.Text, fix)
			}
		})
	},
	node: checkDefaultByReference,
}

// eachUnreadTag visits the lines with a plus that stand on a node's field or types, and that nothing reads.
func eachUnreadTag(m *manifest, visit func(*schema.Node, *load.Marker)) {
	byDeclaration, isIndexed := map[ast.Node]load.Markers{}, map[*load.Package]bool{}
	visitOn := func(n *schema.Node, p *load.Package, declaration ast.Node) {
		if p.Owned && !isIndexed[p] {
			isIndexed[p] = true
			for _, tag := range p.Comments {
				if tag.Def == nil {
					byDeclaration[tag.Node] = append(byDeclaration[tag.Node], tag)
				}
			}
		}
		for _, tag := range byDeclaration[declaration] {
			visit(n, tag)
		}
	}
	for _, n := range m.ownNodes {
		if n.IsProperty() {
			visitOn(n, n.Field.Owner.Package, n.Field.Node)
		}
		for _, t := range n.Types {
			visitOn(n, t.Package, t.Spec)
		}
	}
}

// twinKeywords gives the twin of each +k8s: tag. "MaxLength" names both a field of JSONSchemaProps and the marker
// +kubebuilder:validation:MaxLength.
var twinKeywords = map[string]string{
	"k8s:minLength": "MinLength", "k8s:maxLength": "MaxLength", "k8s:maxBytes": "MaxLength",
	"k8s:minItems": "MinItems", "k8s:maxItems": "MaxItems",
	"k8s:minProperties": "MinProperties", "k8s:maxProperties": "MaxProperties",
	"k8s:minimum": "Minimum", "k8s:maximum": "Maximum", "k8s:pattern": "Pattern", "k8s:format": "Format",
}

const validationPrefix = "+kubebuilder:validation:"

// stabilityLevel matches what stands before a tag in +k8s:beta(since: "1.37")=+k8s:minimum=0.
var stabilityLevel = regexp.MustCompile(`^\+k8s:(alpha|beta)(\([^)]*\))?\s*=\s*`)

// whatWorksFor returns advice on which marker to write for a tag that does not reach the CRD. It returns "" if the tag
// validates nothing, or if the schema does the tag's job already.
func whatWorksFor(n *schema.Node, tag *load.Marker) string {
	inner := stabilityLevel.ReplaceAllString(tag.Text, "")
	if !strings.HasPrefix(inner, "+") {
		return ""
	}
	name, rest := splitName(inner)
	hasRules := len(n.Schema.XValidations) > 0
	parentHasRules := n.Parent != nil && len(n.Parent.Schema.XValidations) > 0
	switch keyword := twinKeywords[name]; {
	case keyword != "" && !hasRules && !states(n, keyword, "Enum", "Pattern"):
		value := strings.TrimSpace(strings.TrimPrefix(rest, "="))
		if keyword == "Format" && !probe.Linked.ChecksFormat(value) {
			return "state the format with " + validationPrefix + "Pattern"
		}
		return "add " + validationPrefix + keyword + "=" + value
	case inner != tag.Text && isUnmetInside(n, name):
		return "add " + inner + " on a line of its own"
	case name == "enum" && rest == "" && !hasRules && !states(n, "Enum", "Pattern") && tag.Target() == markers.Type:
		return "add +k8s:enum"
	case name == "union" && rest == "" && !hasRules && !states(n, "MaxProperties", "OneOf") && tag.Target() == markers.Type:
		if members := unionMembers(n); len(members) > 1 {
			return "add " + validationPrefix + "AtMostOneOf=" + strings.Join(members, ";")
		}
		return "if some fields exclude each other, list them in " + validationPrefix + "AtMostOneOf, and otherwise remove the tag"
	case name == "k8s:unionMember" && !parentHasRules:
		return "add +crdsmith:union:member"
	case name == "k8s:zeroOrOneOfMember" && !parentHasRules:
		return "list the members on their struct, in " + validationPrefix + "AtMostOneOf"
	case name == "k8s:unique" && n.Schema.XListType == nil && !hasRules:
		return "add +listType" + rest
	case slices.Contains(tagsForCEL, name) && !hasRules && !parentHasRules && !constrainsElements(n):
		return "say it in a " + validationPrefix + "XValidation rule"
	}
	return ""
}

var tagsForCEL = []string{"k8s:neq", "k8s:forbidden", "k8s:update", "k8s:eachKey", "k8s:eachVal", "k8s:item", "k8s:subfield"}

func constrainsElements(n *schema.Node) bool {
	element := n.Child(schema.Element)
	return element != nil && states(element, "Enum", "Pattern", "MaxLength", "Minimum", "XValidations")
}

// isUnmetInside is for a tag inside a stability level, such as the +k8s:required of +k8s:beta=+k8s:required. It
// reports whether the tag would reach the CRD on a line of its own, and asks for something that the node lacks.
func isUnmetInside(n *schema.Node, name string) bool {
	switch name {
	case "k8s:immutable":
		return len(n.Schema.XValidations) == 0
	case "k8s:enum":
		return !states(n, "Enum", "Pattern", "XValidations")
	case "k8s:required":
		return n.IsProperty() && !n.IsRequired()
	case "k8s:listType":
		return n.Schema.XListType == nil
	case "k8s:listMapKey":
		return len(n.Schema.XListMapKeys) == 0
	}
	return false
}

// unionMembers returns the fields that are tagged as members, or that a value of the discriminator
// names. Any other optional field may be a setting that goes with every member.
func unionMembers(union *schema.Node) []string {
	isTagged := func(n *schema.Node, tag string) bool {
		return n.IsProperty() && slices.ContainsFunc(n.Field.Owner.Package.Comments, func(m *load.Marker) bool {
			return m.Node == n.Field.Node && strings.HasPrefix(m.Text, tag)
		})
	}
	var values, members []string
	if i := slices.IndexFunc(union.Children, func(n *schema.Node) bool { return isTagged(n, "+unionDiscriminator") }); i >= 0 {
		values = sortedJSON(union.Children[i].Schema.Enum)
	}
	for _, child := range union.Children {
		namesIt := func(value string) bool { return strings.EqualFold(value, `"`+child.Name+`"`) }
		if !child.IsRequired() && (isTagged(child, "+unionMember") || slices.ContainsFunc(values, namesIt)) {
			members = append(members, child.Name)
		}
	}
	return members
}

var defaultReference = regexp.MustCompile(`^\+default\s*=\s*ref\((.*)\)`)

func checkDefaultByReference(r reporter, n *schema.Node) {
	if !n.IsProperty() || n.Schema.Default != nil {
		return
	}
	for _, m := range n.Field.Markers.All(markers.KubernetesDefault) {
		match := defaultReference.FindStringSubmatch(m.Text)
		if match == nil {
			continue
		}
		value := "VALUE"
		if c, isConstant := m.Package.Loaded.Types.Scope().Lookup(match[1]).(*types.Const); isConstant {
			value = cmp.Or(constantJSON(c), value)
		}
		r.reportf(m.Pos, "%s does not reach the CRD; add +kubebuilder:default=%s", m.Text, value)
	}
}
