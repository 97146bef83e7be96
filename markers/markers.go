// Package markers describes the markers that crdsmith reads, and lets a program
// that embeds it define more.
package markers

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/vocab"
)

// SchemaEditor is the value of a custom marker.
//
// The marker's arguments are parsed into a new value of the same type: the
// exported fields of a struct are its named arguments, optional if tagged
// `marker:",optional"`, and a string, number, bool or slice type is its one value.
type SchemaEditor interface {
	// EditSchema changes the schema of one use of the marked field or type,
	// after the built-in markers have. An error is reported at the marker's
	// line. It may be called concurrently.
	EditSchema(schema *apiextensionsv1.JSONSchemaProps) error
}

// Custom defines a marker for fields and types.
type Custom struct {
	// Name is what follows the plus, such as "acme:sensitive".
	Name string
	// Value is any value of the marker's type.
	Value SchemaEditor
}

// Help is the manual of one marker.
type Help struct {
	Name string
	// Usage is its form, such as "+listType=<string>".
	Usage string
	// Targets holds some of "package", "type" and "field".
	Targets          []string
	Summary, Details string
}

// Builtin returns the manual of every marker that crdsmith knows by itself.
func Builtin() ([]Help, error) {
	vocabulary, err := vocab.New()
	if err != nil {
		return nil, err
	}
	var all []Help
	for _, entry := range vocabulary.Entries() {
		all = append(all, Help{entry.Name, entry.Usage, entry.Targets, entry.Summary, entry.Details})
	}
	return all, nil
}
