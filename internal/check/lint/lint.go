// Package lint finds markers without effect, types that do not mean what they
// seem to, and CRDs that the server would refuse. It never changes the output.
//
// A rule is one value in a file named after its ID, listed once in rules.go. It
// sets the checks for the things that it is about, and this file calls each check
// with each such thing:
//
//	var scaleUnset = rule{
//		Rule:    mistake("scale-unset", diag.Warning, "The replicas field is optional…"),
//		version: func(r reporter, v *schema.Version) { … r.reportf(pos, "…") },
//	}
//
// The checks run at three times: on the sources, before anything is generated; on
// each CRD, beside the generators; and on the outcome, which may come from the cache.
package lint

import (
	"context"
	"sync"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// rule is a kind of finding with its checks, of which any may be nil.
type rule struct {
	diag.Rule

	// program sees the whole model, once.
	program func(reporter, *Sources)
	// pkg sees each of the user's own packages that the run was asked for.
	pkg func(reporter, source)
	// client sees each kind of those packages that gets a client.
	client func(reporter, *model.Kind)

	// crd sees each CRD that is written, and version each of its versions that
	// the user owns.
	crd     func(reporter, *manifest)
	version func(reporter, *schema.Version)
	// node sees each use of the user's own fields and their elements, and the root,
	// which has no Field. A struct may be used many times, so a message should name
	// Go fields and not paths, to be printed once.
	node func(reporter, *schema.Node)

	outcome func(reporter, *Outcome)
	// refutes reports whether code outside the loaded packages proves the rule wrong, and all its findings are then
	// dropped. The cache does not watch that code, so refutes runs after the cache, and only if the rule has findings.
	refutes func(load.Module) bool
}

func mistake(id string, severity diag.Severity, help string) diag.Rule {
	return diag.Rule{ID: id, Severity: severity, Class: diag.Mistake, Help: help}
}

// Rules returns the rules of generate, verify and lint.
func Rules() diag.Catalog {
	catalog := make(diag.Catalog, len(rules))
	for i, rule := range rules {
		catalog[i] = rule.Rule
	}
	return catalog
}

// Sources is what the first checks see.
type Sources struct {
	*model.Model
	// Reads reports whether a generator of the run reads a marker.
	Reads func(*markers.Definition) bool
	// WithoutClients names the default generators that need no client-go.
	WithoutClients []string
	// HandlerPath is the import path of the generated conversion handler.
	HandlerPath string
	// Rules are the rules of every command, which +crdsmith:ignore may name.
	Rules diag.Catalog
	// OtherResources are the resources of the run's other units, which the model lacks.
	OtherResources []Resource
}

// CheckSources runs the checks of markers, packages and clients.
func CheckSources(sources *Sources, report *diag.List) {
	for _, rule := range rules {
		r := reporter{rule: rule.Rule, list: report}
		if rule.program != nil {
			rule.program(r, sources)
		}
		for _, p := range sources.Program.Roots {
			if rule.pkg != nil && isLinted(p) {
				rule.pkg(r, source{sources, p})
			}
		}
		for _, k := range sources.Kinds {
			if rule.client != nil && isLinted(k.Type.Package) {
				rule.client(r.aboutClient(), k)
			}
		}
	}
}

func isLinted(p *load.Package) bool {
	return p.Owned && p.Role == load.Requested && !p.HasImportedKinds
}

// CRDCheck is the checks of one CRD, and of the Go behind it.
type CRDCheck struct{ manifest func() *manifest }

// NewCRDCheck takes a CRD that is complete.
func NewCRDCheck(ctx context.Context, crd *schema.CRD, options Options) CRDCheck {
	return CRDCheck{sync.OnceValue(func() *manifest { return newManifest(ctx, crd, options) })}
}

// Prepare does the slow part of Run ahead of it: the server's validation.
func (c CRDCheck) Prepare() { c.manifest() }

// Run reports the findings.
func (c CRDCheck) Run(report *diag.List) {
	m := c.manifest()
	if m.Origin == schema.Imported {
		checkImported(m, report)
		return
	}
	for _, rule := range rules {
		r := reporter{rule: rule.Rule, list: report}
		if rule.crd != nil {
			rule.crd(r, m)
		}
		for _, v := range m.Versions {
			if rule.version != nil && v.Type.Package.Owned {
				rule.version(r, v)
			}
		}
		if rule.node != nil {
			for _, n := range m.ownNodes {
				rule.node(r, n)
			}
		}
	}
}

// Outcome is what the last checks see.
type Outcome struct {
	// Target is the target's name, or empty.
	Target  string
	Listing *load.Listing
	// IsPartial says that the command names its packages.
	IsPartial bool
	Leftovers []ownership.Leftover
	Widenings []ownership.Widening
	// Roles holds the files with roles of all targets, since several may share a folder.
	Roles []output.File
	// Findings are the findings of all targets so far.
	Findings []diag.Diagnostic
	Silences []diag.Silence
	// HandedOver holds the packages whose files in this target other targets now write.
	HandedOver []string
	// Outdated names the generators that did not run, and whose existing code may not compile with this run's changes.
	Outdated []string
	// ControllerTools is the release that made the output.
	ControllerTools string
	// RanEveryCheck says that no check was skipped, so a +crdsmith:ignore that covers no finding is unused.
	RanEveryCheck bool
	// FoundNoAPI says that the run looked for API types, and generated nothing.
	FoundNoAPI bool
}

// CheckOutcomes returns a run's findings with those about each of its targets.
func CheckOutcomes(outcomes []Outcome, found []diag.Diagnostic) []diag.Diagnostic {
	report := &diag.List{}
	report.Add(found...)
	for _, rule := range rules {
		for _, outcome := range outcomes {
			if rule.outcome != nil {
				outcome.Findings = report.Sorted()
				rule.outcome(reporter{rule: rule.Rule, list: report}, &outcome)
			}
		}
	}
	return report.Sorted()
}

// subject names the target in a message, if there is one.
func (o *Outcome) subject() string {
	if o.Target == "" {
		return ""
	}
	return "target " + o.Target + ": "
}
