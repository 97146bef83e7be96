package diag

func change(id, help string) *Rule {
	return define(Rule{ID: id, Severity: Error, Command: "diff", Help: help})
}

// Changes of a CRD that break its clients or its stored objects.
var (
	KindRemoved            = change("kind-removed", "Breaking: a CRD is gone.")
	VersionRemoved         = change("version-removed", "Breaking: a version is gone.")
	VersionUnserved        = change("version-unserved", "Breaking: a version is no longer served.")
	ScopeChanged           = change("scope-changed", "Breaking: the scope changed.")
	NameChanged            = change("name-changed", "Breaking: the kind, plural, singular or list kind changed, or a short name or category is gone.")
	FieldRemoved           = change("field-removed", "Breaking: a field is gone.")
	TypeChanged            = change("type-changed", "Breaking: a field has another type.")
	FieldRequired          = change("field-required", "Breaking: a field without a default is newly required.")
	BoundTightened         = change("bound-tightened", "Breaking: a minimum, maximum or multipleOf refuses more.")
	EnumTightened          = change("enum-tightened", "Breaking: an enum is new, or has lost values.")
	PatternTightened       = change("pattern-tightened", "Breaking: a pattern refuses a string that was valid, or is too complex to rule that out.")
	FormatTightened        = change("format-tightened", "Breaking: a format is new or narrower.")
	NullableRemoved        = change("nullable-removed", "Breaking: a field no longer keeps null.")
	CELRuleAdded           = change("cel-rule-added", "Breaking: a CEL rule is new or changed.")
	DefaultChanged         = change("default-changed", "Breaking: a field's default is new, gone or different.")
	UnknownFieldsPruned    = change("unknown-fields-pruned", "Breaking: unknown fields are no longer preserved.")
	ScaleRemoved           = change("scale-removed", "Breaking: the scale subresource is gone.")
	ScalePathsChanged      = change("scale-paths-changed", "Breaking: the scale subresource reads or writes other fields.")
	SelectableFieldRemoved = change("selectable-field-removed", "Breaking: a field can no longer be used in field selectors.")
)

// Changes that are safe only in the right order.
var (
	StatusAdded           = change("status-added", "Needs a rollout: the status subresource is new.")
	StatusRemoved         = change("status-removed", "Needs a rollout: the status subresource is gone.")
	MergeTypeChanged      = change("merge-type-changed", "Needs a rollout: a struct or map went from atomic to granular, or back.")
	ListTypeChanged       = change("list-type-changed", "Needs a rollout: a list's type or keys changed.")
	StorageVersionChanged = change("storage-version-changed", "Needs a rollout: another version is stored.")
)

// The remaining changes.
var (
	UnknownChange = change("unknown-change", "No rule understands the change, so a person must judge it.")
	SafeChange    = define(Rule{ID: "safe-change", Severity: Note, Command: "diff", Help: "Safe: descriptions, optional fields, loosened validation and columns."})
)

func call(id, help string) *Rule {
	return define(Rule{ID: id, Severity: Error, Command: "vet", Help: help})
}

// Calls whose writes the server drops or refuses.
var (
	DroppedStatus  = call("dropped-status", "Status is set and then sent only through Create, Update or Patch.")
	DroppedSpec    = call("dropped-spec", "Spec or metadata is changed and then sent only through a status write.")
	MisplacedPatch = call("status-patch", "A literal patch of status is sent to the main resource.")
	MissingRBAC    = call("missing-rbac", "The module has RBAC markers, and none covers a write to status or scale.")
)
