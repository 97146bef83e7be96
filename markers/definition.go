package markers

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/internal/base/markersyntax"
)

// OwnPrefix starts every marker that crdsmith defines.
const OwnPrefix = "crdsmith:"

// Target is what a marker stands above.
type Target string

// The targets.
const (
	Package Target = "package"
	Type    Target = "type"
	Field   Target = "field"
)

// Repeats says what several lines that set the same thing on one declaration mean.
type Repeats int

// The ways in which repeats resolve.
const (
	// AllCount means that no line cancels another.
	AllCount Repeats = iota
	FirstWins
	LastWins
)

// Definition describes one marker. The built-in ones must not be changed.
type Definition struct {
	// Name is what follows the plus.
	Name    string
	Targets []Target
	// Value is the zero value of the type that the arguments are parsed into, or
	// nil if controller-tools defines the syntax.
	Value any
	// Words holds the fixed words of an argument, by its Go field or under "" for
	// a marker with one value. Their letter case is corrected; refusing any other
	// word is left to the code that reads the marker.
	Words map[string][]string

	// Category is the marker's heading in the manual.
	Category string
	// Summary continues a sentence that starts with the marker.
	Summary   string
	Details   string
	Arguments []Argument

	Repeats Repeats
	// Sets names what the marker sets. Markers that share it are repeats of each
	// other. The default is Name.
	Sets string
	// Rank lets a marker beat the markers of a lower rank that set the same thing, wherever they stand.
	Rank int
	// Implies is the value that a marker without arguments gives to what it sets.
	Implies string

	// DeclaresAPI markers make a package's types worth checking.
	DeclaresAPI bool
	// MakesOutput markers add to what is generated, so a file with one must not be
	// skipped in silence.
	MakesOutput bool
	// ShapesCRD markers are read when a CRD is built.
	ShapesCRD bool
	// An EditsSchema marker changes the schema of the field or type that it stands on. An EditsItems marker changes the schema of the elements.
	EditsSchema, EditsItems bool
	// NeedsKind markers do nothing on a type that is not a kind.
	NeedsKind bool
	// NamesPackage markers may have an import path as their value on a package.
	NamesPackage bool
	// ElsewhereOn lists more targets, on which another tool reads the marker.
	ElsewhereOn []Target
	// IfUnused makes it an error if no kind's schema uses the marker, and gives the
	// cause and the fix.
	IfUnused string
}

// Argument is the help of one named argument.
type Argument struct {
	Name string
	// Summary continues a sentence that starts with the name.
	Summary string
}

// IsOwn reports whether crdsmith defines the marker, and no tool that it replaces.
func (d *Definition) IsOwn() bool { return strings.HasPrefix(d.Name, OwnPrefix) }

// Usage returns the marker's form, such as "+listType=<string>".
func (d *Definition) Usage() string {
	form, err := markersyntax.NewForm(d.Name, d.Value)
	if err != nil {
		return "+" + d.Name
	}
	return form.Usage()
}

// defined grows while the package is initialised.
var defined = map[string]*Definition{}

func define(d Definition) *Definition {
	d.Sets = cmp.Or(d.Sets, d.Name)
	defined[d.Name] = &d
	return &d
}

const ownCategory = "crdsmith"

// own defines one of crdsmith's markers, whose name is given without the prefix.
func own(d Definition) *Definition {
	d.Name = OwnPrefix + d.Name
	d.Category = ownCategory
	d.Details = strings.TrimSpace(d.Details)
	return define(d)
}

// All returns every built-in marker by category and name, crdsmith's own first.
func All() []*Definition { return slices.Clone(inManualOrder()) }

var inManualOrder = sync.OnceValue(func() []*Definition {
	defineRemainingOfControllerGen()
	heading := func(d *Definition) string { return strings.ToLower(strings.TrimPrefix(d.Category, ownCategory)) }
	return slices.SortedFunc(maps.Values(defined), func(a, b *Definition) int {
		return cmp.Or(cmp.Compare(heading(a), heading(b)), cmp.Compare(a.Name, b.Name))
	})
})

// Where returns the built-in markers that pass a test.
func Where(test func(*Definition) bool) []*Definition {
	return slices.DeleteFunc(All(), func(d *Definition) bool { return !test(d) })
}

// example ends a marker's details with lines of its use.
func example(lines ...string) string { return "\n\nExample:\n\n\t// " + strings.Join(lines, "\n\t// ") }
