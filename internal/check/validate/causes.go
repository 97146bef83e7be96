package validate

import (
	"cmp"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

func (i *inspection) reportUnknown(path string) {
	steps, _ := manifest.Steps(i.sent.Object, path)
	fix := "remove it"
	if len(steps) > 0 {
		fix = i.hintForUnknown(steps[:len(steps)-1], steps[len(steps)-1])
	}
	i.reportf(unknownField, i.object.Locate(steps...), "unknown field %q; %s", path, fix)
}

func (i *inspection) hintForUnknown(parentSteps []string, name string) string {
	parent, isExact := installed.Follow(i.schema.Root, parentSteps)
	names := slices.Sorted(maps.Keys(parent.Schema.Properties))
	switch {
	case len(parentSteps) > 0 && parentSteps[len(parentSteps)-1] == "metadata" && (!isExact || parent.IsObjectsMetadata()):
		names = metadataFields()
	case !isExact || len(names) == 0:
		return "the schema has no fields there, so remove it"
	}
	if suggest.Close(name, names) == "" {
		if other := misplaced(parent, name); other != nil {
			return "did you mean " + strings.TrimPrefix(other.Path(), ".") + ", with other indentation?"
		}
	}
	return suggest.Hint(name, names)
}

// misplaced returns a field of that name one level above or below a struct.
func misplaced(parent *schema.Node, name string) *schema.Node {
	neighbours := slices.Clone(parent.Children)
	if above := parent.Parent; above != nil {
		neighbours = append(neighbours, above)
	}
	for _, neighbour := range neighbours {
		if found := neighbour.Child(name); found != nil && neighbour.Name != "status" {
			return found
		}
	}
	return nil
}

func metadataFields() []string {
	var names []string
	for field := range reflect.TypeFor[metav1.ObjectMeta]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		names = append(names, name)
	}
	return names
}

// mostCauses is for one object, in which a long list may repeat one mistake.
const mostCauses = 100

func (i *inspection) reportRefusal(answer *admit.Answer) {
	if apierrors.IsBadRequest(answer.Refusal) {
		if steps := nonTextInMetadata(i.sent.Object, nil); steps != nil {
			i.reportf(invalidObject, i.object.Locate(steps...), "%v; put the value in quotes", answer.Refusal)
			return
		}
	}
	causes := answer.Causes()
	if len(causes) > mostCauses {
		i.reportf(invalidObject, i.object.Locate(), "there are %d more causes; correct these, and run again", len(causes)-mostCauses)
		// The server's order changes from run to run.
		slices.SortFunc(causes, func(a, b admit.Cause) int { return cmp.Compare(a.Field+a.Message, b.Field+b.Message) })
		causes = causes[:mostCauses]
	}
	for _, cause := range causes {
		i.reportCause(cause, cmp.Or(answer.Judged, i.sent))
	}
}

var textInMetadata = regexp.MustCompile(`(^|/)metadata/(name|namespace|generateName|(labels|annotations|finalizers)/.*)$`)

// nonTextInMetadata returns the steps to the first number or boolean where metadata has text, which
// the server's error does not name.
func nonTextInMetadata(value any, steps []string) (found []string) {
	switch value.(type) {
	case bool, int64, float64:
		if textInMetadata.MatchString(strings.Join(steps, "/")) {
			return steps
		}
	}
	eachPart(value, steps, func(_ string, part any, steps []string) {
		if found == nil {
			found = nonTextInMetadata(part, steps)
		}
	})
	return found
}

// reportCause finds the cause's field in the judged object, which has the defaults too.
func (i *inspection) reportCause(cause admit.Cause, judged *unstructured.Unstructured) {
	path, text := cause.Field, cause.Message
	if path != "" {
		text = path + ": " + text
	} else if match := pathInMessage.FindStringSubmatch(text); match != nil && cause.Rule == nil {
		path = match[1] + match[2]
	}
	steps, missing := manifest.Steps(judged.Object, path)
	pos := i.object.Locate(steps...)
	if missing != "" {
		steps = append(steps, missing)
	}
	n, isExact := installed.Follow(i.schema.Root, steps)
	keyword := keywordOf(cause)
	// The server has the same words for the entries of a map.
	if keyword == "maxItems" && n.Schema.Type == "object" {
		keyword = "maxProperties"
	}
	if isExact && wantsText.MatchString(cause.Message) && (n.Schema.XIntOrString || n.Schema.Type == "string") {
		text += "; put the value in quotes"
	}
	switch {
	case cause.Rule != nil:
		n, _ = installed.Follow(i.schema.Root, cause.Rule.Path)
		text += " " + i.cite(i.schema.RulePos(n, cause.Rule.Index))
	case !isExact || n.Parent == nil && keyword == "" || n.IsObjectsMetadata():
	case keyword == listType && n.Parent != nil:
		text += " " + i.cite(i.schema.KeywordPos(n.Parent, keyword, cause.Message))
	default:
		text += " " + i.cite(i.schema.KeywordPos(n, keyword, cause.Message))
	}
	i.reportf(invalidObject, pos, "%s", text)
}

// wantsText matches the cause for a number or a boolean where a string would do, as with cpu: 0.5.
var wantsText = regexp.MustCompile(`must be of type (integer,)?string: "(number|integer|boolean)"`)

// pathInMessage matches the causes that have no field, and name it in their text.
var pathInMessage = regexp.MustCompile(`"([^" ]+)" must (?:not )?validate |(?:with format \w+|\(default format\)) in (\S+)$`)

const listType = "x-kubernetes-list-type"

// keywords are told by the server's words, since its causes do not name them.
var keywords = []struct {
	name  string
	words *regexp.Regexp
}{
	{"required", regexp.MustCompile(`^Required value`)},
	{"enum", regexp.MustCompile(`^Unsupported value`)},
	{listType, regexp.MustCompile(`^Duplicate value`)},
	{"maxLength", regexp.MustCompile(`^Too long`)},
	{"maxItems", regexp.MustCompile(`^Too many`)},
	{"pattern", regexp.MustCompile(`in body should match`)},
	{"minLength", regexp.MustCompile(`in body should be at least \d+ chars`)},
	{"minItems", regexp.MustCompile(`in body should have at least \d+ items`)},
	{"minProperties", regexp.MustCompile(`in body should have at least \d+ properties`)},
	{"minimum", regexp.MustCompile(`in body should be greater than`)},
	{"maximum", regexp.MustCompile(`in body should be less than`)},
	{"multipleOf", regexp.MustCompile(`in body should be a multiple of`)},
	{"type", regexp.MustCompile(`must be of type (string|integer|number|boolean|array|object)\b`)},
	{"format", regexp.MustCompile(`must be of type`)},
}

func keywordOf(cause admit.Cause) string {
	for _, keyword := range keywords {
		if keyword.words.MatchString(cause.Message) {
			return keyword.name
		}
	}
	return ""
}
