package markers

// StructTypeValue is the value of [StructType].
type StructTypeValue string

// StructType is +crdsmith:structType, the short form of an [Override].
var StructType = own(Definition{
	Name:    "structType",
	Targets: []Target{Field},
	Value:   StructTypeValue(""),
	Words:   map[string][]string{"": mergeTypes},
	Repeats: AllCount,

	ShapesCRD: true,
	IfUnused:  Override.IfUnused,

	Summary: "makes this use of a struct atomic or granular; on a slice or map, its elements.",
	Details: "Elements of a slice are merged only if the slice has +listType=map." +
		example("+crdsmith:structType=granular"),
})
