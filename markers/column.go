package markers

// ColumnValue is the value of [Column].
type ColumnValue struct {
	Name        string `marker:",optional"`
	Priority    int32  `marker:",optional"`
	Description string `marker:",optional"`
	Condition   string `marker:",optional"`
}

// Column is +crdsmith:column.
var Column = own(Definition{
	Name:    "column",
	Targets: []Target{Field},
	Value:   ColumnValue{},
	Repeats: AllCount,

	ShapesCRD: true,
	IfUnused:  "no kind has this field outside lists and maps; move the marker to a field that a kind has once",

	Summary: "shows the field in kubectl get, with the path and type derived.",
	Details: "Columns follow +kubebuilder:printcolumn ones, in field order, and Age comes last. " +
		"If a kind uses the field's struct more than once, the use nearest the root counts." +
		example("+crdsmith:column:name=Ready,priority=1", "+crdsmith:column:condition=Available"),
	Arguments: []Argument{
		{"name", "is the heading. The default is the Go field's name."},
		{"priority", "above 0 shows the column only with -o wide."},
		{"description", "is the column's help text."},
		{"condition", "on a list of conditions, shows the status of the one with this type, which is then the default heading."},
	},
})
