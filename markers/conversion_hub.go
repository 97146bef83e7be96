package markers

// ConversionHubValue is the value of [ConversionHub].
type ConversionHubValue struct{}

// ConversionHub is +crdsmith:conversion:hub.
var ConversionHub = own(Definition{
	Name:    "conversion:hub",
	Targets: []Target{Type},
	Value:   ConversionHubValue{},
	Repeats: FirstWins,

	DeclaresAPI: true,
	MakesOutput: true,
	NeedsKind:   true,

	Summary: "makes every other version of the kind convert to and from this one.",
	Details: "Fields match by JSON name. What one version cannot hold travels in an annotation." +
		example("+crdsmith:conversion:hub"),
})
