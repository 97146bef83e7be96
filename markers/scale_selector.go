package markers

// ScaleSelector is +crdsmith:scale:selector.
var ScaleSelector = own(Definition{
	Name:    "scale:selector",
	Targets: []Target{Field},
	Value:   struct{}{},
	Repeats: AllCount,

	ShapesCRD: true,
	IfUnused: "no kind with +crdsmith:scale:replicas has this field under spec or status; " +
		"add those markers, or remove this one",

	Summary: "marks the string that holds the scale subresource's label selector.",
})
