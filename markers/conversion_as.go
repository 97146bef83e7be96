package markers

// ConversionAsValue is the value of [ConversionAs].
type ConversionAsValue string

// ConversionAs is +crdsmith:conversion:as.
var ConversionAs = own(Definition{
	Name:    "conversion:as",
	Targets: []Target{Field},
	Value:   ConversionAsValue(""),
	Repeats: FirstWins,

	Summary: "gives the place in the hub of a field that was renamed or moved.",
	Details: "The JSON path starts at the counterpart of the field's struct, or at the root if it starts with a dot. " +
		"It cannot lead into or out of a list or map." +
		example("+crdsmith:conversion:as=replicas", "+crdsmith:conversion:as=.spec.rollout.maxSurge"),
})
