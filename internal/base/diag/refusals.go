package diag

// These rules have no check of their own. A stage or a generator reports each one where it comes
// across the cause. Most are refusals: reasons why the stage cannot do its work.
var (
	BadConfig = refusal("bad-config",
		"crdsmith.yaml has an unknown key or a wrong value.")
	BadLock = refusal("bad-lock",
		"crdsmith.lock cannot be read, such as after a merge with conflicts.")
	BadPackage = refusal("bad-package",
		"A package cannot be found or parsed, or an API type names a type that does not exist.")
	MarkerSyntax = refusal("marker-syntax",
		"A known marker's arguments cannot be parsed.")
	InvalidMarker = refusal("invalid-marker",
		"A marker does not fit its field or type, such as `+structType` on a string.")
	OwnMarker = refusal("crdsmith-marker",
		"A `+crdsmith:` marker is unknown, misplaced or matches nothing.")
	Contradiction = refusal("contradiction",
		"A `+crdsmith:` marker and another marker say different things.")
	UnsupportedType = refusal("unsupported-type",
		"A field has no schema, as with `any`, `time.Time`, a float or no json tag; or no deep copy, as with a func.")
	SchemaTooLarge = refusal("schema-too-large",
		"A schema would expand to more than 150,000 nodes, which is more than a request to the server can hold.")
	NameClash = refusal("name-clash",
		"Two inputs need the same file or Go name, or a file or name that is not crdsmith's is in the way.")
	MissingSource = refusal("missing-source",
		"A generated file would be rewritten without one of its sources, which is hidden or fails to load.")
	MissingConversion = refusal("missing-conversion",
		"A field cannot be converted without a function, which has to be written by hand.")
	Uncompilable = refusal("would-not-compile",
		"Generated Go would need a package that it cannot import, or code that nothing generates.")
)

func refusal(id, help string) Rule { return Rule{ID: id, Severity: Error, Class: Refusal, Help: help} }

// These are found while a file is made.
var (
	NoExample = Rule{
		ID: "no-example", Severity: Warning, Class: Mistake,
		Help: "The `docs` generator has found no object of a kind that the server takes.",
	}
	ChartSize = Rule{
		ID: "chart-size", Severity: Warning, Class: Mistake,
		Help: "The files of the `helm` generator alone make a release too large for its 1 MiB Secret.",
	}
	ChartReference = Rule{
		ID: "chart-reference", Severity: Warning, Class: Mistake,
		Help: "A template of your chart names a generated role or webhook configuration without the release's namespace.",
	}
	DuplicateCRD = Rule{
		ID: "chart-duplicate-crd", Severity: Warning, Class: Mistake,
		Help: "Another template or a subchart has a CRD that the `helm` generator writes. It is an error if no value can switch that template off.",
	}
	DependencyCRD = Rule{
		ID: "chart-dependency-crd", Severity: Warning, Class: Mistake,
		Help: "Without `helm-dependency-crds`, the chart loses the CRD of another module. It is an error if values.yaml turns `crds.keep` off, and a note for a new chart.",
	}
)

// UnlistedRules is found by the rbac generator.
var UnlistedRules = Rule{
	ID: "unlisted-rules", Severity: Warning, Class: Mistake,
	Help: "The command names a package with RBAC markers that is not among the `packages`, so its rules go into no role.",
}

// ImportedCRD is found by the crd generator.
var ImportedCRD = Rule{
	ID: "imported-crd", Severity: Note, Class: Mistake,
	Help: "`--only crd` or `--also crd` writes the CRDs of imported kinds to the same place as your own.",
}

// InvalidRole is found by the rbac generator.
var InvalidRole = Rule{ID: "invalid-role", Severity: Error, Class: Mistake, Help: "The API server refuses a Role or ClusterRole."}

// These are found by the generators that stand in for kube_codegen.sh.
var (
	IdleTag = Rule{
		ID: "idle-tag", Severity: Warning, Class: Mistake,
		Help: "A tag of the `conversion`, `defaulter`, `register` or `openapi` generator finds nothing to generate for.",
	}
	UnmatchedField = Rule{
		ID: "unmatched-field", Severity: Error, Class: Mistake,
		Help: "A required field without a default has no counterpart in another version, or the versions' scale fields do not convert to each other.",
	}
	LikelyRename = Rule{
		ID: "likely-rename", Severity: Warning, Class: Mistake,
		Help: "A struct and its counterpart in the hub each have a field that the other lacks, and the two look like one field.",
	}
	LossyConversion = Rule{
		ID: "lossy-conversion", Severity: Warning, Class: Mistake,
		Help: "Two versions with a hub disagree in a bound, a default, a list's keys or a subresource, so that clients of one are refused or miss a default.",
	}
	UnlistedPolicy = Rule{
		ID: "unlisted-policy", Severity: Warning, Class: Mistake,
		Help: "A kustomization lists the CRD of a kind with a hub, and not the file with its admission policies.",
	}
	UnkeyedList = Rule{
		ID: "unkeyed-list", Severity: Warning, Class: Mistake,
		Help: "The items of a list have fields that another version lacks, and no keys to find them by after an edit.",
	}
	InvalidDefinition = Rule{
		ID: "invalid-definition", Severity: Error, Class: Mistake,
		Help: "An aggregated API server does not start with an OpenAPI definition, because of its list or map tags.",
	}
	UnmergeableDefinition = Rule{
		ID: "unmergeable-definition", Severity: Warning, Class: Mistake,
		Help: "An aggregated API server fails applies to a kind, because it has no model name or a list's items do not fit its tags.",
	}
	APIRuleViolation = Rule{
		ID: "api-rule-violation", Severity: Warning, Class: Mistake,
		Help: "A type breaks one of openapi-gen's API rules, and the stored report does not list that yet.",
	}
)

// InvalidCRD has its check in package lint. It stands here because the generators that derive a merge schema report it too.
var InvalidCRD = Rule{
	ID: "invalid-crd", Severity: Error, Class: Mistake,
	Help: "The API server's own validation refuses the CRD, or it is over the 3 MiB that a request can hold.",
}
