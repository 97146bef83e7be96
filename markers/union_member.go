package markers

// UnionMemberValue is the value of [UnionMember].
type UnionMemberValue struct {
	Value    string `marker:",optional"`
	Optional bool   `marker:",optional"`
}

// UnionMember is +crdsmith:union:member.
var UnionMember = own(Definition{
	Name:    "union:member",
	Targets: []Target{Field},
	Value:   UnionMemberValue{},
	Repeats: AllCount,

	ShapesCRD: true,
	IfUnused:  "no kind's schema has this as a named field; use its struct in a kind, or remove the marker",

	Summary: "lets the field be set if and only if the discriminator of its struct has a value. Repeatable.",
	Details: "Without a discriminator, exactly one member is set, or at most one if all are optional." +
		example("+crdsmith:union:member", "+crdsmith:union:member:value=HTTPS,optional=true"),
	Arguments: []Argument{
		{"value", "is the discriminator's. The default is the Go field's name."},
		{"optional", "lets the field be unset at that value too."},
	},
})
