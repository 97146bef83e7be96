package diag

import "slices"

// Rule is a kind of finding. Its ID is stable: users name it in crdsmith.yaml
// and in +crdsmith:ignore.
type Rule struct {
	ID       string
	Severity Severity
	// Fatal rules leave nothing sound to generate, so no setting lowers them.
	Fatal bool
	// Command is the subcommand that reports the rule.
	Command string
	Help    string
}

var rules []*Rule

// Rules returns every rule, in the order of the manual.
func Rules() []*Rule { return slices.Clone(rules) }

// IDs returns the IDs of the rules whose severity can be changed.
func IDs() []string {
	var ids []string
	for _, rule := range rules {
		if !rule.Fatal && rule.Command != "diff" {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}

// Lookup returns the rule with the given ID, or nil.
func Lookup(id string) *Rule {
	for _, rule := range rules {
		if rule.ID == id {
			return rule
		}
	}
	return nil
}

func define(rule Rule) *Rule {
	rules = append(rules, &rule)
	return &rule
}

func fatal(id, help string) *Rule {
	return define(Rule{ID: id, Severity: Error, Fatal: true, Command: "lint", Help: help})
}

func check(id string, severity Severity, help string) *Rule {
	return define(Rule{ID: id, Severity: severity, Command: "lint", Help: help})
}

// Input from which nothing sound can be generated.
var (
	BadConfig       = fatal("bad-config", "crdsmith.yaml has an unknown key or a wrong value.")
	BadPackage      = fatal("bad-package", "A package cannot be found or parsed, or an API type names a type that does not exist.")
	MarkerSyntax    = fatal("marker-syntax", "A known marker's arguments cannot be parsed.")
	InvalidMarker   = fatal("invalid-marker", "A marker does not fit its field or type, such as `+structType` on a string.")
	OwnMarker       = fatal("crdsmith-marker", "A `+crdsmith:` marker is unknown, misplaced or matches nothing.")
	Contradiction   = fatal("contradiction", "A `+crdsmith:` marker and another marker say different things.")
	UnsupportedType = fatal("unsupported-type", "A field has no schema or deep copy: `any`, a generic type, `time.Time`, a float, or no json tag.")
	SchemaTooLarge  = fatal("schema-too-large", "A schema would expand to more than 150,000 nodes, which is more than a request to the server can hold.")
	BadVersions     = fatal("bad-versions", "A kind has no storage version, no served version, or one version twice.")
	OldClientGo     = fatal("old-client-go", "The module's client-go is older than 0.34.")
	NameClash       = fatal("name-clash", "Two inputs need the same file or Go name, or a hand-written file is in the way.")
)

// CRDs that the server refuses, or accepts and then cannot serve.
var (
	InvalidCRD    = check("invalid-crd", Error, "The API server's own validation refuses the CRD, or it is over the 3 MiB that a request can hold.")
	InvalidCEL    = check("invalid-cel", Error, "A CEL rule does not compile.")
	CELCost       = check("cel-cost", Error, "A CEL rule's estimated cost is over the server's budget. The message names the unbounded fields.")
	RecursiveType = check("recursive-type", Error, "A type contains itself, which a CRD schema cannot express.")
	ScalePath     = check("scale-path", Error, "A path of the scale subresource names no field, or a field of the wrong type.")
	MissingGroup  = check("missing-group", Error, "A kind is in a package without `+groupName`, so it gets no CRD. Only a warning for a type without CRD markers.")
)

// Markers without effect, and input that does not mean what it seems to.
var (
	UnknownMarker    = check("unknown-marker", Warning, "A marker's name, letter case or punctuation is wrong.")
	MisplacedMarker  = check("misplaced-marker", Warning, "A marker stands where no generator reads it.")
	OverriddenMarker = check("overridden-marker", Warning, "Another line cancels a marker.")
	SuspiciousValue  = check("suspicious-value", Warning, "A marker's value swallowed a comment, joins enum values with something other than `;`, or is a format or RBAC verb that the server does not know.")
	DefaultHidesZero = check("default-hides-zero", Warning, "With `omitempty` and no pointer, a Go client's `false` or `0` turns into the default.")
	ImpossibleBounds = check("impossible-bounds", Warning, "No value can meet a field's bounds or enum.")
	PrunedData       = check("pruned-data", Warning, "The server drops data that the Go type carries, such as a pod template's labels.")
	DuplicateJSON    = check("duplicate-json-name", Warning, "Two fields of a struct have one JSON name.")
	JSONMismatch     = check("json-mismatch", Warning, "The schema disagrees with encoding/json: `,string`, a custom marshaler, a named field tagged inline, or a misspelt `omitempty`.")
	InheritedAtomic  = check("inherited-atomic", Warning, "An inlined atomic struct makes its whole parent atomic.")
	ColumnPath       = check("column-path", Warning, "A printer column's path names no field, or its type does not fit the field.")
	ScaleUnset       = check("scale-unset", Warning, "The replicas field is optional and has no default, so reading the scale can fail with 500.")
	ClientMismatch   = check("client-mismatch", Warning, "A `+genclient` kind disagrees with its CRD on scope, plural or subresources.")
	Unregistered     = check("unregistered-kind", Warning, "A kind lacks the List type, `DeepCopyObject` or scheme registration that its client needs.")
	CRDSize          = check("crd-size", Warning, "The CRD is too large for client-side `kubectl apply` (256 KiB), or for etcd's default limit (1.5 MiB).")
	APIApproval      = check("api-approval", Warning, "A CRD in a k8s.io or kubernetes.io group lacks the `api-approved.kubernetes.io` annotation.")
	SkippedSource    = check("skipped-source", Warning, "A file with markers is left out by build tags or lies behind a symlinked folder.")
	NoAPITypes       = check("no-api-types", Warning, "The run found nothing to generate.")
	NewerClientGo    = check("newer-client-go", Warning, "The module's client-go is newer than any that this crdsmith knows.")
	UnusedIgnore     = check("unused-ignore", Warning, "A `+crdsmith:ignore` marker silences nothing.")
)

// BadManifest is about the input of diff.
var BadManifest = define(Rule{ID: "bad-manifest", Severity: Error, Fatal: true, Command: "diff", Help: "A CRD cannot be read, or is there twice with different content."})

// Drift is what verify reports for each file of its diff.
var Drift = define(Rule{ID: "drift", Severity: Error, Fatal: true, Command: "verify", Help: "A generated file is missing, changed or stale."})
