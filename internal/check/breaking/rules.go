package breaking

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// rules is in the order of the manual, and of the findings about one place.
var rules = []rule{
	unusedAcceptance,
	{Rule: UnknownTypes},

	kindRemoved,
	versionRemoved,
	versionUnserved,
	scopeChanged,
	nameChanged,
	nameConflict,
	conversionMissing,
	fieldRemoved,
	typeChanged,
	fieldRequired,
	boundTightened,
	enumTightened,
	patternTightened,
	formatTightened,
	formatWidened,
	nullableRemoved,
	nullableAdded,
	celRuleAdded,
	defaultChanged,
	unknownFieldsPruned,
	scaleRemoved,
	scalePathsChanged,
	selectableFieldRemoved,
	selectableFieldsRefused,

	statusAdded,
	statusRemoved,
	scaleAdded,
	mergeTypeChanged,
	listTypeChanged,
	storageVersionChanged,

	unknownChange,
	safeChange,
}

// Rules returns the rules of crdsmith diff.
func Rules() diag.Catalog {
	catalog := make(diag.Catalog, len(rules))
	for i, rule := range rules {
		catalog[i] = rule.Rule
	}
	return catalog
}

// rule is a kind of change with its checks, of which any may be nil.
type rule struct {
	diag.Rule
	// affectsReads says that the change shows in stored objects, even of a version that is not served.
	affectsReads bool

	removedCRD func(at place, old spec)
	addedCRD   func(at place, current spec)
	// amongOthers sees each CRD that there is now, with all the rest.
	amongOthers func(at place, old, current Set)
	spec        func(at place, old, current spec)
	// version sees each version that is in both and still has clients or objects.
	version func(at place, old, current version)
	// retyped sees a node whose type has changed. schema sees a node that has kept its type and differs otherwise.
	retyped func(at place, old, current string)
	schema  func(at place, old, current side)
	// field sees each property that a node of unchanged type describes or requires, in the old CRD or the new one.
	field func(at place, f field)
}

// The verdicts that fail the run until they are accepted.
var (
	breaksClients  = diag.Class{Command: "diff", Heading: "Breaking", Waiver: diag.ByAcceptance}
	needsRollout   = diag.Class{Command: "diff", Heading: "Needs a rollout", Waiver: diag.ByAcceptance}
	needsJudgement = diag.Class{Command: "diff", Heading: "Unknown", Waiver: diag.ByAcceptance}
)

func change(id string, class diag.Class, help string) diag.Rule {
	return diag.Rule{ID: id, Severity: diag.Error, Class: class, Help: help}
}
