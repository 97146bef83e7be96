package suite

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/server/installed"
)

// Run is one call of test.
type Run struct {
	Kinds *installed.Set
	Files *Files
	// Selection, if set, must match SUITE/CASE. Nothing is then said of coverage.
	Selection *regexp.Regexp
	// CoversAll says that the suites are to test every kind, and not only those that they name.
	CoversAll bool
	// HasSomeKinds says that a suite may be for a target that is not in the run.
	HasSomeKinds bool
}

// Needs reports whether a run with these files needs the schema of a CRD.
func (r Run) Needs(files *Files, crdName string, hasRules bool) bool {
	isNamed := slices.ContainsFunc(files.suites, func(s *Suite) bool { return s.CRDName == crdName })
	return isNamed || hasRules && r.CoversAll && r.Selection == nil
}

// Outcome is the result of one case against one form of the case's kind.
type Outcome struct {
	Suite, Case string
	Time        time.Duration
	// Failure is nil if it has passed.
	Failure *diag.Diagnostic
}

// Result is what a run has found.
type Result struct {
	Outcomes []Outcome
	// Problems are the errors of no case: suites that cannot run, and CRDs that would not install.
	Problems []diag.Diagnostic
	Untested []diag.Diagnostic

	skipped, rules int
}

// Do returns an error only if the context ends.
func (r Run) Do(ctx context.Context) (*Result, error) {
	result := &Result{Problems: r.Files.mistakes.Sorted()}
	var plays []*play
	var named []*installed.Kind
	for _, s := range r.Files.suites {
		forms := r.Kinds.Where(func(k *installed.Kind) bool { return k.Name == s.CRDName })
		named = append(named, forms...)
		switch {
		case len(forms) > 0:
			plays = append(plays, r.playsOf(s, forms)...)
		case r.HasSomeKinds:
			result.skipped += len(s.cases())
		default:
			names := installed.Each(r.Kinds.Names(), func(k installed.Name) string { return k.CRD })
			result.Problems = append(result.Problems, diag.New(badSuite, s.source.Locate("crdName"),
				"there is no CRD %q; %s", s.CRDName, suggest.Hint(s.CRDName, names)))
		}
	}

	// While the first case of a kind compiles its CEL rules, the other cases wait. That leaves a processor free to
	// validate the CRDs.
	unusable := make(chan []diag.Diagnostic, 1)
	go func() { unusable <- r.Kinds.Unusable(ctx) }()
	tested := newCoverage()
	result.Outcomes = parallel.Map(plays, func(p *play) Outcome {
		if ctx.Err() != nil {
			return Outcome{}
		}
		outcome := p.outcome()
		tested.record(p)
		return outcome
	})
	// A suite that has not run may be the one that tests a rule.
	if r.Selection == nil && !diag.HasErrors(result.Problems) {
		if r.CoversAll {
			named = r.Kinds.Kinds
		}
		result.cover(named, tested)
	}
	result.Problems = append(result.Problems, <-unusable...)
	return result, ctx.Err()
}

func (s *Suite) title() string { return cmp.Or(s.Name, s.CRDName) }

func (r Run) playsOf(s *Suite, forms []*installed.Kind) []*play {
	var plays []*play
	for _, c := range s.cases() {
		if r.Selection != nil && !r.Selection.MatchString(s.title()+"/"+c.Name) {
			continue
		}
		for _, k := range forms {
			p := &play{Case: c, kind: k, title: c.Name}
			if len(forms) > 1 {
				p.title = "target " + k.Target + ": " + c.Name
			}
			k.Use()
			plays = append(plays, p)
		}
	}
	return plays
}

func (p *play) outcome() Outcome {
	start := time.Now()
	outcome := Outcome{Suite: p.suite.title(), Case: p.title}
	if failure, hasFailed := errors.AsType[diag.Diagnostic](p.run()); hasFailed {
		outcome.Failure = &failure
	}
	outcome.Time = time.Since(start)
	return outcome
}

// Findings returns the errors, and then the untested rules.
func (r *Result) Findings() []diag.Diagnostic {
	return slices.Concat(diag.Sorted(slices.Concat(r.Problems, r.failures())), r.Untested)
}

func (r *Result) failures() []diag.Diagnostic {
	var failures []diag.Diagnostic
	for _, outcome := range r.Outcomes {
		if outcome.Failure != nil {
			failures = append(failures, *outcome.Failure)
		}
	}
	return failures
}

// Summary gives the counts.
func (r *Result) Summary() string {
	failed := len(r.failures())
	text := fmt.Sprintf("cases: %d passed, %d failed", len(r.Outcomes)-failed, failed)
	if r.skipped > 0 {
		text += fmt.Sprintf(", %d of other targets skipped", r.skipped)
	}
	if r.rules > 0 {
		text += fmt.Sprintf("; CEL rules: %d of %d tested", r.rules-len(r.Untested), r.rules)
	}
	return text
}
