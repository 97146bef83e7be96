package lint

import "github.com/crdsmith/crdsmith/internal/diag"

// rules is in the order of the manual. Those without a check are reported by the
// stage that has to give up.
var rules = []rule{
	// Input from which nothing sound can be generated.
	{Rule: diag.BadConfig},
	{Rule: diag.BadLock},
	{Rule: diag.BadPackage},
	markerSyntax,
	{Rule: diag.InvalidMarker},
	crdsmithMarker,
	{Rule: diag.Contradiction},
	{Rule: diag.UnsupportedType},
	{Rule: diag.SchemaTooLarge},
	badVersions,
	oldClientGo,
	{Rule: diag.NameClash},
	{Rule: diag.MissingSource},
	{Rule: diag.Uncompilable},

	// CRDs that the server refuses, or accepts and then cannot serve.
	invalidCRD,
	invalidCEL,
	celCost,
	recursiveType,
	scalePath,
	missingGroup,
	tooNew,
	invalidWebhook,

	// Markers without effect, and input that does not mean what it seems to.
	unknownMarker,
	misplacedMarker,
	overriddenMarker,
	suspiciousValue,
	foreignMarker,
	looserBound,
	defaultHidesZero,
	refusedZero,
	skippedDefault,
	omittedRequired,
	undecodableValue,
	boundOutOfRange,
	contradictedType,
	unlistedConstant,
	impossibleBounds,
	celFails,
	immutableUnset,
	prunedData,
	prunedField,
	duplicateJSONName,
	jsonMismatch,
	inheritedAtomic,
	appliedZero,
	columnPath,
	scaleUnset,
	accidentalKind,
	nameTaken,
	lossyVersions,
	schemeMismatch,
	unmatchedRole,
	unmatchedWebhook,
	clientMismatch,
	unregisteredKind,
	crdSize,
	apiApproval,
	skippedSource,
	leftoverFile,
	outdatedCode,
	missingClientGo,
	missingModule,
	unlistedSource,
	unusedExclude,
	noAPITypes,
	newerClientGo,
	untestedControllerTools,

	// These have to guess, or are true of most healthy APIs. pedantic turns them on.
	widerThanGo,
	sentOverDefault,
	dormantDefault,
	patchTag,

	// This one is last, because it looks at the findings of all others.
	unusedIgnore,
}
