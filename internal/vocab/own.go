package vocab

import "sigs.k8s.io/controller-tools/pkg/markers"

// OwnPrefix starts every marker that crdsmith defines.
const OwnPrefix = "crdsmith:"

// crdsmith's own markers.
const (
	ResourceName      = OwnPrefix + "resource"
	ScaleReplicasName = OwnPrefix + "scale:replicas"
	ScaleSelectorName = OwnPrefix + "scale:selector"
	ColumnName        = OwnPrefix + "column"
	StructTypeName    = OwnPrefix + "structType"
	OverrideName      = OwnPrefix + "override"
	RolloutName       = OwnPrefix + "status:rollout"
	RBACName          = OwnPrefix + "rbac"
	IgnoreName        = OwnPrefix + "ignore"
)

// Resource is the value of +crdsmith:resource.
type Resource struct {
	Plural     string   `marker:",optional"`
	Singular   string   `marker:",optional"`
	Scope      string   `marker:",optional"`
	ShortName  []string `marker:",optional"`
	Categories []string `marker:",optional"`
	Status     *bool
}

// Column is the value of +crdsmith:column.
type Column struct {
	Name        string `marker:",optional"`
	Priority    int32  `marker:",optional"`
	Description string `marker:",optional"`
}

// StructType is the value of +crdsmith:structType.
type StructType string

// Override is the value of +crdsmith:override.
type Override struct {
	Path        string   `marker:",optional"`
	StructType  string   `marker:",optional"`
	MapType     string   `marker:",optional"`
	ListType    string   `marker:",optional"`
	ListMapKeys []string `marker:",optional"`
	Enum        []any    `marker:",optional"`
}

// RBAC is the value of +crdsmith:rbac.
type RBAC struct {
	Role   string
	Access []string
}

// Ignore is the value of +crdsmith:ignore: rule IDs.
type Ignore []string

var (
	onPackage  = []markers.TargetType{markers.DescribesPackage}
	onType     = []markers.TargetType{markers.DescribesType}
	onField    = []markers.TargetType{markers.DescribesField}
	everywhere = []markers.TargetType{markers.DescribesPackage, markers.DescribesType, markers.DescribesField}
)

var ownMarkers = []Spec{
	{
		Name: ResourceName, Targets: onType, Value: Resource{},
		Summary: "makes a kind a whole API: root object, deepcopy, CRD and the client family.",
		Details: "The kind gets the status subresource if it has a status field. Its List type and scheme registration are generated if the package lacks them.\n\nExample:\n\n\t// +crdsmith:resource:shortName=wd,scope=Cluster",
		Arguments: map[string]string{
			"Plural":     "is the name in URLs. The default is derived from the kind.",
			"Singular":   "is the singular name. The default is the kind in lower case.",
			"Scope":      "is Namespaced, the default, or Cluster.",
			"ShortName":  "lists aliases for kubectl, such as wd;wdg.",
			"Categories": "lists groups for kubectl get, such as all.",
			"Status":     "turns the status subresource off when false.",
		},
	},
	{
		Name: ScaleReplicasName, Targets: onField, Value: struct{}{},
		Summary: "turns on the scale subresource. Put it on one integer under spec and one under status.",
		Details: "The paths follow from where the fields are. If a kind holds another kind's spec as a template, the marked field nearest the root counts.",
	},
	{
		Name: ScaleSelectorName, Targets: onField, Value: struct{}{},
		Summary: "marks the string that holds the scale subresource's label selector.",
	},
	{
		Name: ColumnName, Targets: onField, Value: Column{},
		Summary: "shows the field in kubectl get, with the path and type derived.",
		Details: "Columns follow +kubebuilder:printcolumn ones, in field order, and Age comes last. If a kind uses the field's struct more than once, the use nearest the root counts.\n\nExample:\n\n\t// +crdsmith:column:name=Ready,priority=1",
		Arguments: map[string]string{
			"Name":        "is the heading. The default is the Go field's name.",
			"Priority":    "above 0 shows the column only with -o wide.",
			"Description": "is the column's help text.",
		},
	},
	{
		Name: StructTypeName, Targets: onField, Value: StructType(""),
		Summary: "makes this use of a struct atomic or granular; on a slice or map, its elements.",
		Details: "Elements of a slice are merged only if the slice has +listType=map.\n\nExample:\n\n\t// +crdsmith:structType=granular",
	},
	{
		Name: OverrideName, Targets: onField, Value: Override{},
		Summary: "changes the schema deep inside this use of a type, such as an imported one. Repeatable.",
		Details: "An override further out wins over the markers of the types inside it.\n\nExample:\n\n\t// +crdsmith:override:path=\"containers[*].env[*].valueFrom.secretKeyRef\",structType=granular",
		Arguments: map[string]string{
			"Path":        "is the JSON path from the field, with [*] for the elements of a list or map. The default is the field itself.",
			"StructType":  "is atomic or granular; on a list or map, it is about the elements.",
			"MapType":     "is atomic or granular.",
			"ListType":    "is atomic, set or map.",
			"ListMapKeys": "lists the key fields of a list of type map.",
			"Enum":        "replaces the allowed values.",
		},
	},
	{
		Name: RolloutName, Targets: onType, Value: struct{}{},
		Summary: "makes status writes work whether or not the cluster has the status subresource yet.",
		Details: "UpdateStatus, MutateStatus and CreateWithStatus fall back to a verified patch of the main resource, which needs get and patch on it.",
	},
	{
		Name: RBACName, Targets: onType, Value: RBAC{},
		Summary: "adds rules for the kind and its subresources to a ClusterRole. Repeatable.",
		Details: "Each role goes to NAME.role.yaml, except that rules for the role of +kubebuilder:rbac markers join that role.\n\nExample:\n\n\t// +crdsmith:rbac:role=widget-reporter,access=read;status",
		Arguments: map[string]string{
			"Role":   "is the role's name.",
			"Access": "lists any of read (get, list, watch), write (create, update, patch, delete, deletecollection), status (get on the resource; get, update, patch on /status) and scale (get, update, patch on /scale).",
		},
	},
	{
		Name: IgnoreName, Targets: everywhere, Value: Ignore(nil),
		Summary: "silences rules for the comment that it is in and the line below it.",
		Details: "Example:\n\n\t// +crdsmith:ignore=pruned-data",
	},
}
