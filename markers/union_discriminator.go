package markers

// UnionDiscriminator is +crdsmith:union:discriminator.
var UnionDiscriminator = own(Definition{
	Name:    "union:discriminator",
	Targets: []Target{Field},
	Value:   struct{}{},
	Repeats: AllCount,

	ShapesCRD: true,
	IfUnused:  UnionMember.IfUnused,

	Summary: "makes a string say which member of its struct is set.",
	Details: "Without an enum of its own, it gets the members' values. With one, it may have values without a member." +
		example("+crdsmith:union:discriminator"),
})
