package markers

// StatusRollout is +crdsmith:status:rollout.
var StatusRollout = own(Definition{
	Name:    "status:rollout",
	Targets: []Target{Type},
	Value:   struct{}{},
	Repeats: AllCount,

	NeedsKind: true,

	Summary: "makes status writes work whether or not the cluster has the status subresource yet.",
	Details: "UpdateStatus, MutateStatus and CreateWithStatus fall back to a verified patch of the main resource, " +
		"which needs get and patch on it.",
})
