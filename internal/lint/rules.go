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

	// Markers without effect, and input that does not mean what it seems to.
	unknownMarker,
	misplacedMarker,
	overriddenMarker,
	suspiciousValue,
	defaultHidesZero,
	impossibleBounds,
	prunedData,
	prunedField,
	duplicateJSONName,
	jsonMismatch,
	inheritedAtomic,
	appliedZero,
	columnPath,
	scaleUnset,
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

	// This one is last, because it looks at the findings of all others.
	unusedIgnore,
}
