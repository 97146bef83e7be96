package markers

// FeatureGateValue is the value of [FeatureGate].
type FeatureGateValue string

// FeatureGate is +crdsmith:featureGate.
var FeatureGate = own(Definition{
	Name:    "featureGate",
	Targets: []Target{Package, Type, Field},
	Value:   FeatureGateValue(""),
	Repeats: AllCount,

	ShapesCRD: true,
	NeedsKind: true,

	Summary: "keeps a field, a version of a kind or a package's kinds out of the CRD, unless feature-gates has the name.",
	Details: "With several lines, every gate must be on. A kind with no version left has no CRD. " +
		"The Go clients have every kind and field." +
		example("+crdsmith:featureGate=Retries"),
})
