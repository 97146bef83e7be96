package vocab

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"

	"github.com/crdsmith/crdsmith/internal/suggest"
)

var (
	capitalBool     = regexp.MustCompile(`=(True|TRUE|False|FALSE)\b`)
	unknownArgument = regexp.MustCompile(`^unknown argument "(.*)"$`)
)

// Parse returns the value of the marker text, with the letter case of fixed
// words corrected. Its error gives the cause and the right form.
func Parse(definition *markers.Definition, text string) (any, error) {
	value, err := parse(definition, text)
	if err != nil && capitalBool.MatchString(text) {
		value, err = parse(definition, capitalBool.ReplaceAllStringFunc(text, strings.ToLower))
	}
	if err != nil {
		return nil, explain(definition, err)
	}
	return correctCase(value), nil
}

func parse(definition *markers.Definition, text string) (value any, err error) {
	// The parser panics on some mixed lists, such as {1,"a"}.
	defer func() {
		if recover() != nil {
			err = errors.New("its value mixes types or is not closed")
		}
	}()
	return definition.Parse(text)
}

func explain(definition *markers.Definition, err error) error {
	if list, ok := errors.AsType[loader.ErrList](err); ok {
		// Missing arguments are listed in map order.
		err = slices.MinFunc(list, func(a, b error) int {
			if isMissing(a) && isMissing(b) {
				return strings.Compare(a.Error(), b.Error())
			}
			return 0
		})
	}
	cause := err.Error()
	if scanned, ok := errors.AsType[*markers.ScannerError](err); ok {
		cause = scanned.Msg
	}
	if match := unknownArgument.FindStringSubmatch(cause); match != nil {
		return fmt.Errorf("%s; %s", cause, suggest.Hint(match[1], argumentNames(definition)))
	}
	if cause == `missing argument ""` {
		cause = "its value is missing"
	}
	return fmt.Errorf("%s; write %s, with text that holds commas or semicolons in quotes", cause, Usage(definition))
}

func isMissing(err error) bool { return strings.HasPrefix(err.Error(), "missing argument") }

// Fixed words of marker values.
var (
	MergeTypes = []string{"atomic", "granular"}
	ListTypes  = []string{"atomic", "set", "map"}
	Scopes     = []string{"Namespaced", "Cluster"}
	Accesses   = []string{"read", "write", "status", "scale"}
	jsonTypes  = []string{"string", "integer", "number", "boolean", "object", "array", "date"}
	celReasons = []string{"FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"}
)

func spelled[S ~string](value S, words []string) S {
	for _, word := range words {
		if strings.EqualFold(word, string(value)) {
			return S(word)
		}
	}
	return value
}

func correctCase(value any) any {
	switch v := value.(type) {
	case crdmarkers.StructType:
		return spelled(v, MergeTypes)
	case crdmarkers.MapType:
		return spelled(v, MergeTypes)
	case StructType:
		return spelled(v, MergeTypes)
	case crdmarkers.ListType:
		return spelled(v, ListTypes)
	case crdmarkers.Type:
		return spelled(v, jsonTypes)
	case crdmarkers.XValidation:
		v.Reason = spelled(v.Reason, celReasons)
		return v
	case crdmarkers.PrintColumn:
		v.Type = spelled(v.Type, jsonTypes)
		return v
	case crdmarkers.Resource:
		v.Scope = spelled(v.Scope, Scopes)
		return v
	case Resource:
		v.Scope = spelled(v.Scope, Scopes)
		return v
	case Override:
		v.StructType, v.MapType, v.ListType = spelled(v.StructType, MergeTypes), spelled(v.MapType, MergeTypes), spelled(v.ListType, ListTypes)
		return v
	case RBAC:
		for i, access := range v.Access {
			v.Access[i] = spelled(access, Accesses)
		}
	}
	return value
}
