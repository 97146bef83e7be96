package markers

// IgnoreValue is the value of [Ignore]: the IDs of rules.
type IgnoreValue []string

// Ignore is +crdsmith:ignore.
var Ignore = own(Definition{
	Name:    "ignore",
	Targets: everywhere,
	Value:   IgnoreValue(nil),
	Repeats: AllCount,

	Summary: "silences rules for the comment that it is in and the line below it.",
	Details: example("+crdsmith:ignore=pruned-data"),
})
