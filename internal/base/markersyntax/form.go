// Package markersyntax is controller-tools' grammar of markers: how the name in a comment line is
// found, how its arguments are parsed, and which markers controller-tools itself defines.
//
// It knows nothing of Go packages, so package markers can describe the vocabulary with it.
package markersyntax

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"

	"github.com/crdsmith/crdsmith/internal/base/suggest"
)

// Raw is the value of a marker that keeps all text after its name.
type Raw = markers.RawArguments

// Form is the syntax of one marker's arguments.
type Form struct {
	definition *markers.Definition
}

// NewForm returns the syntax of a marker whose arguments are parsed into the type
// of value. With a nil value, it is that of controller-tools' marker of this name.
func NewForm(name string, value any) (Form, error) {
	if builtin, found := builtins()[name]; found && value == nil {
		return builtin.Form, nil
	}
	definition, err := markers.MakeDefinition(name, markers.DescribesPackage, value)
	if err != nil {
		return Form{}, fmt.Errorf("define marker +%s: %w", name, err)
	}
	_, isRaw := value.(Raw)
	definition.Strict = !isRaw
	return Form{definition}, nil
}

// TakesNothing reports whether the marker is only a name.
func (f Form) TakesNothing() bool { return f.definition.Empty() }

// TakesOneValue reports whether the marker is written as +name=value.
func (f Form) TakesOneValue() bool { return f.definition.AnonymousField() }

// Arguments returns the names of the arguments, in the order of their Go fields.
func (f Form) Arguments() []string {
	if f.TakesOneValue() {
		return nil
	}
	index := func(argument string) int {
		field, _ := f.definition.Output.FieldByName(f.definition.FieldNames[argument])
		return field.Index[0]
	}
	return slices.SortedFunc(maps.Keys(f.definition.Fields), func(a, b string) int { return index(a) - index(b) })
}

// Usage returns the marker with placeholders, such as +listType=<string>.
func (f Form) Usage() string {
	usage := "+" + f.definition.Name
	if value := f.definition.Fields[""]; f.TakesOneValue() && value.Type != markers.RawType {
		return usage + "=" + placeholder(value)
	}
	separator := ":"
	for _, name := range f.Arguments() {
		argument := f.definition.Fields[name]
		text := separator + name + "=" + placeholder(argument)
		if argument.Optional {
			text = "[" + text + "]"
		}
		usage += text
		separator = ","
	}
	return usage
}

func placeholder(argument markers.Argument) string {
	if argument.Type == markers.SliceType {
		return placeholder(*argument.ItemType) + ";..."
	}
	name := strings.ReplaceAll(argument.TypeString(), "float64", "number")
	return "<" + strings.Trim(name, "*<>") + ">"
}

// Parse returns the value of a marker's text, which starts at the plus. Its error
// gives the cause and the right form.
func (f Form) Parse(text string) (any, error) {
	value, err := f.parseGuarded(text)
	if err == nil {
		return value, nil
	}
	cause := causeOf(err)
	if match := unknownArgument.FindStringSubmatch(cause); match != nil {
		return nil, fmt.Errorf("%s; %s", cause, suggest.Hint(match[1], f.Arguments()))
	}
	if cause == missingValue {
		cause = "its value is missing"
	}
	return nil, fmt.Errorf("%s; write %s, with text that holds commas or semicolons in quotes", cause, f.Usage())
}

func (f Form) parseGuarded(text string) (value any, err error) {
	// The parser sets fields by reflection, and a custom marker may bring its own.
	defer func() {
		if recover() != nil {
			err = errors.New("its value mixes types or is not closed")
		}
	}()
	return f.definition.Parse(text)
}

// causeOf returns the first of the parser's errors, without its position.
func causeOf(err error) string {
	if list, isList := errors.AsType[loader.ErrList](err); isList {
		err = slices.MinFunc(list, compareMissingArguments)
	}
	if scanned, isScanned := errors.AsType[*markers.ScannerError](err); isScanned {
		return scanned.Msg
	}
	return err.Error()
}

// compareMissingArguments orders the errors that the parser lists in map order.
func compareMissingArguments(a, b error) int {
	if strings.HasPrefix(a.Error(), missingArgument) && strings.HasPrefix(b.Error(), missingArgument) {
		return strings.Compare(a.Error(), b.Error())
	}
	return 0
}

// The parser's errors have no types, and so are told apart by their words.
const (
	// missingArgument starts the error for an argument that a marker lacks.
	missingArgument = "missing argument"
	// missingValue is that error for a marker whose one argument has no name.
	missingValue = missingArgument + ` ""`
)

var unknownArgument = regexp.MustCompile(`^unknown argument "(.*)"$`)
