package markers

// RBACValue is the value of [RBAC].
type RBACValue struct {
	Role   string
	Access []string
}

// RBAC is +crdsmith:rbac.
var RBAC = own(Definition{
	Name:    "rbac",
	Targets: []Target{Type},
	Value:   RBACValue{},
	Words:   map[string][]string{"Access": {"read", "write", "update", "status", "scale", "finalizers", "migrate"}},
	Repeats: AllCount,

	NeedsKind: true,

	Summary: "adds rules for the kind and its subresources to a ClusterRole. Repeatable.",
	Details: "Each role goes to NAME.role.yaml, " +
		"except that rules for the role of +kubebuilder:rbac markers join that role." +
		example("+crdsmith:rbac:role=widget-reporter,access=read;status"),
	Arguments: []Argument{
		{"role", "is the role's name."},
		{"access", "lists any of read (get, list, watch), write (create, update, patch, delete, deletecollection), " +
			"update (get, update, patch, which adding a finalizer needs beside the read of a manager's cache), " +
			"status (get, list on the resource, and get, update, patch on /status), scale (get, update, patch on /scale), " +
			"finalizers (update on /finalizers, which an owner reference with blockOwnerDeletion needs) " +
			"and migrate (get, list, patch on the resource, patch on /status, and on its one CRD get, and patch on /status, " +
			"which is what MigrateStoredVersion needs)."},
	},
})
