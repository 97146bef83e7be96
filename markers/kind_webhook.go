package markers

// KindWebhookValue is the value of [ValidatingWebhook] and [MutatingWebhook].
type KindWebhookValue struct {
	Verbs         []string `marker:",optional"`
	FailurePolicy string   `marker:",optional"`
}

var (
	// ValidatingWebhook is +crdsmith:webhook:validating.
	ValidatingWebhook = own(kindWebhook("validating", "/validate-demo-example-com-v1-widget", ""))
	// MutatingWebhook is +crdsmith:webhook:mutating.
	MutatingWebhook = own(kindWebhook("mutating", "/mutate-demo-example-com-v1-widget", ":verbs=create,failurePolicy=ignore"))
)

func kindWebhook(sort, examplePath, exampleArguments string) Definition {
	return Definition{
		Name:    "webhook:" + sort,
		Targets: []Target{Type},
		Value:   KindWebhookValue{},
		Words:   map[string][]string{"Verbs": {"create", "update", "delete"}, "FailurePolicy": {"fail", "ignore"}},
		Repeats: FirstWins,

		MakesOutput: true,
		NeedsKind:   true,

		Summary: "adds a " + sort + " webhook for this version of the kind.",
		Details: "Its path is the one that controller-runtime's builder serves, such as " + examplePath + ". " +
			"It has no side effects. For any other setting, use +kubebuilder:webhook." +
			example("+crdsmith:webhook:"+sort+exampleArguments),
		Arguments: []Argument{
			{"verbs", "lists any of create, update and delete. The default is create;update."},
			{"failurePolicy", "is fail or ignore. The default is fail."},
		},
	}
}
