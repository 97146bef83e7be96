// Package markers is crdsmith's vocabulary: every marker that it reads, and how a
// program that embeds it defines more.
//
// A marker is one [Definition], which holds all that other code needs to know
// about it: its value type, its help, where it may stand, how repeats resolve and
// what it means for a package. Each of crdsmith's own has a file here, which adds
// it to [All]. controller-gen's come from controller-tools, and code-generator's
// tags are listed by hand.
package markers

import apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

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
	var all []Help
	for _, d := range All() {
		help := Help{Name: d.Name, Usage: d.Usage(), Summary: d.Summary, Details: d.Details}
		for _, target := range d.Targets {
			help.Targets = append(help.Targets, string(target))
		}
		all = append(all, help)
	}
	return all, nil
}
