package markers

// ResourceValue is the value of [Resource].
type ResourceValue struct {
	Plural     string   `marker:",optional"`
	Singular   string   `marker:",optional"`
	Scope      string   `marker:",optional"`
	ShortName  []string `marker:",optional"`
	Categories []string `marker:",optional"`
	Status     *bool
}

// Resource is +crdsmith:resource. Each line changes only what it states.
var Resource = own(Definition{
	Name:    "resource",
	Targets: []Target{Type},
	Value:   ResourceValue{},
	Words:   map[string][]string{"Scope": scopes},
	Repeats: AllCount,

	DeclaresAPI: true,
	MakesOutput: true,
	ShapesCRD:   true,
	NeedsKind:   true,

	Summary: "makes a kind a whole API: root object, deepcopy, CRD and the client family.",
	Details: "The kind gets the status subresource if it has a status field. " +
		"Its List type and scheme registration are generated if the package lacks them." +
		example("+crdsmith:resource:shortName=wd,scope=Cluster"),
	Arguments: []Argument{
		{"plural", "is the name in URLs. The default is derived from the kind."},
		{"singular", "is the singular name. The default is the kind in lower case."},
		{"scope", "is Namespaced, the default, or Cluster."},
		{"shortName", "lists aliases for kubectl, such as wd;wdg."},
		{"categories", "lists groups for kubectl get, such as all."},
		{"status", "turns the status subresource off when false."},
	},
})
