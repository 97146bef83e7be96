package markers

// ScaleReplicas is +crdsmith:scale:replicas.
var ScaleReplicas = own(Definition{
	Name:    "scale:replicas",
	Targets: []Target{Field},
	Value:   struct{}{},
	Repeats: AllCount,

	ShapesCRD: true,
	IfUnused: "a kind needs it on one integer under spec and one under status, outside lists and maps; " +
		"add the other, or remove this one",

	Summary: "turns on the scale subresource. Put it on one integer under spec and one under status.",
	Details: "The paths follow from where the fields are. " +
		"If a kind holds another kind's spec as a template, the marked field nearest the root counts.",
})
