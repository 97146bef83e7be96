package markers

import "reflect"

// OverrideValue is the value of [Override], and most of an entry of overrides in crdsmith.yaml.
type OverrideValue struct {
	Path                  string   `marker:",optional" key:"path" help:"is the JSON path from the field, with [*] for the elements of a list or map. The default is the field itself. In a name, * stands for any letters, and the step ** for any number of steps."`
	StructType            string   `marker:",optional" key:"structType" help:"is atomic or granular; on a list or map, it is about the elements."`
	MapType               string   `marker:",optional" key:"mapType" help:"is atomic or granular."`
	ListType              string   `marker:",optional" key:"listType" help:"is atomic, set or map."`
	ListMapKeys           []string `marker:",optional" key:"listMapKeys" help:"lists the key fields of a list of type map."`
	Enum                  []any    `marker:",optional" key:"enum" help:"replaces the allowed values."`
	Minimum               *float64 `marker:",optional" key:"minimum" help:"is the lowest number."`
	Maximum               *float64 `marker:",optional" key:"maximum" help:"is the highest number."`
	MinLength             *int     `marker:",optional" key:"minLength" help:"is the length of the shortest string."`
	MaxLength             *int     `marker:",optional" key:"maxLength" help:"is the length of the longest string."`
	MinItems              *int     `marker:",optional" key:"minItems" help:"is the size of the shortest list."`
	MaxItems              *int     `marker:",optional" key:"maxItems" help:"is the size of the longest list."`
	MinProperties         *int     `marker:",optional" key:"minProperties" help:"is the fewest entries of a map, or fields of a struct."`
	MaxProperties         *int     `marker:",optional" key:"maxProperties" help:"is the most entries of a map, or fields of a struct."`
	Pattern               *string  `marker:",optional" key:"pattern" help:"is the regular expression that a string must match. An empty one removes it."`
	Format                *string  `marker:",optional" key:"format" help:"is the format of a string or number. An empty one removes it."`
	Default               any      `marker:",optional" key:"default" help:"is the default. An unquoted null removes it."`
	Nullable              *bool    `marker:",optional" key:"nullable" help:"says whether the server keeps a null."`
	Required              *bool    `marker:",optional" key:"required" help:"says whether the struct requires the field."`
	Description           *string  `marker:",optional" key:"description" help:"is the description. An empty one removes it."`
	Rule                  string   `marker:",optional" key:"rule" help:"is a CEL rule, which is added to those that are there."`
	Message               string   `marker:",optional" key:"message" help:"is what the server says when the rule is false."`
	PreserveUnknownFields *bool    `marker:",optional" key:"preserveUnknownFields" help:"says whether the server keeps the fields that the schema lacks."`
	Schema                any      `marker:",optional" key:"schema" help:"is a JSON object with any keywords, such as oneOf, to lay over the node. In a marker, put it in backticks. A null removes a keyword."`
	Replace               bool     `marker:",optional" key:"replace" help:"makes the node just what schema says."`
	DropDescriptions      bool     `marker:",optional" key:"dropDescriptions" help:"removes the descriptions of all that lies below the path."`
	Remove                bool     `marker:",optional" key:"remove" help:"takes the field out of the schema, and so the server prunes it."`
	FeatureGate           string   `marker:",optional" key:"featureGate" help:"limits the override to the CRDs in which that gate is on. With only a path beside it, it gates that field."`
}

// Override is +crdsmith:override. Two lines that disagree are a contradiction.
var Override = own(Definition{
	Name:    "override",
	Targets: []Target{Field},
	Value:   OverrideValue{},
	Words:   map[string][]string{"StructType": mergeTypes, "MapType": mergeTypes, "ListType": listTypes},
	Repeats: AllCount,

	ShapesCRD: true,
	IfUnused:  "no kind's schema has this field; use its struct in a kind, or remove the marker",

	Summary: "changes the schema deep inside this use of a type, such as an imported one. Repeatable.",
	Details: "A value replaces the type's own, so it can loosen a bound. " +
		"An override further out wins over the markers of the types inside it. These lines fit a corev1.PodSpec." + example(
		`+crdsmith:override:path="containers[*].env[*].valueFrom.secretKeyRef",structType=granular`,
		`+crdsmith:override:path=nodeSelector,mapType=granular`,
		`+crdsmith:override:path="containers[*].args",listType=set`,
		`+crdsmith:override:path=tolerations,listMapKeys=key`,
		`+crdsmith:override:path=restartPolicy,enum=Never;OnFailure`,
		`+crdsmith:override:path=priority,minimum=0,maximum=1000`,
		`+crdsmith:override:path="nodeSelector[*]",minLength=1,maxLength=63`,
		`+crdsmith:override:path=containers,minItems=1,maxItems=8`,
		`+crdsmith:override:path=nodeSelector,minProperties=1,maxProperties=4`,
		"+crdsmith:override:path=hostname,pattern=`^[a-z]+$`",
		`+crdsmith:override:path="hostAliases[*].ip",format=ipv4`,
		`+crdsmith:override:path=dnsPolicy,default=Default`,
		`+crdsmith:override:path=runtimeClassName,nullable=true`,
		`+crdsmith:override:path="containers[*].image",required=true`,
		`+crdsmith:override:path=subdomain,description="The name of the headless service."`,
		`+crdsmith:override:rule="!has(self.hostPID) || !self.hostPID",message="hostPID is not allowed"`,
		`+crdsmith:override:path=os,preserveUnknownFields=true`,
		"+crdsmith:override:path=dnsConfig,schema=`{\"anyOf\":[{\"required\":[\"nameservers\"]},{\"required\":[\"searches\"]}]}`",
		"+crdsmith:override:path=volumes,schema=`{\"x-kubernetes-preserve-unknown-fields\":true}`,replace=true",
		`+crdsmith:override:path=affinity,dropDescriptions=true`,
		`+crdsmith:override:path="**.*Probe",dropDescriptions=true`,
		`+crdsmith:override:path=ephemeralContainers,remove=true`,
		`+crdsmith:override:path="containers[*].ports",maxItems=64,featureGate=ManyPorts`,
	),
	Arguments: argumentsOf[OverrideValue](),
})

// argumentsOf reads the tags that also describe the keys of crdsmith.yaml.
func argumentsOf[Value any]() []Argument {
	var arguments []Argument
	for field := range reflect.TypeFor[Value]().Fields() {
		arguments = append(arguments, Argument{field.Tag.Get("key"), field.Tag.Get("help")})
	}
	return arguments
}
