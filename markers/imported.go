package markers

// ImportedValue is the value of [Imported].
type ImportedValue struct {
	Spec string `marker:",optional"`
}

// Imported is +crdsmith:imported, which crdsmith import writes.
var Imported = own(Definition{
	Name:    "imported",
	Targets: []Target{Type},
	Value:   ImportedValue{},
	Repeats: LastWins,

	ShapesCRD: true,
	NeedsKind: true,

	Summary: "says that a kind is someone else's. It gets clients, and its CRD is written only with --only crd or --also crd.",
	Details: "crdsmith import writes this marker. The kind's schema is just what its markers say, whatever go-bounds is, " +
		"and its package is not linted." + example("+crdsmith:imported"),
	Arguments: []Argument{
		{"spec", "is a JSON object with the parts of the CRD's spec that have no marker, such as conversion."},
	},
})
