package markers

// OverrideValue is the value of [Override].
type OverrideValue struct {
	Path        string   `marker:",optional"`
	StructType  string   `marker:",optional"`
	MapType     string   `marker:",optional"`
	ListType    string   `marker:",optional"`
	ListMapKeys []string `marker:",optional"`
	Enum        []any    `marker:",optional"`
}

// Override is +crdsmith:override. Two lines that disagree are a contradiction.
var Override = own(Definition{
	Name:    "override",
	Targets: []Target{Field},
	Value:   OverrideValue{},
	Words:   map[string][]string{"StructType": mergeTypes, "MapType": mergeTypes, "ListType": listTypes},
	Repeats: AllCount,

	ShapesCRD: true,
	IfUnused:  "no kind's schema has this field; use its struct in a kind, or remove the marker",

	Summary: "changes the schema deep inside this use of a type, such as an imported one. Repeatable.",
	Details: "An override further out wins over the markers of the types inside it." +
		example(`+crdsmith:override:path="containers[*].env[*].valueFrom.secretKeyRef",structType=granular`),
	Arguments: []Argument{
		{"path", "is the JSON path from the field, with [*] for the elements of a list or map. " +
			"The default is the field itself."},
		{"structType", "is atomic or granular; on a list or map, it is about the elements."},
		{"mapType", "is atomic or granular."},
		{"listType", "is atomic, set or map."},
		{"listMapKeys", "lists the key fields of a list of type map."},
		{"enum", "replaces the allowed values."},
	},
})
