package adopt

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/run/project"
)

// trySteps finds each step's options, and settles its fate.
func (a *adoption) trySteps(ctx context.Context) error {
	if err := a.try(ctx, a.steps); err != nil {
		return err
	}
	if err := a.tune(ctx); err != nil {
		return err
	}
	for _, s := range slices.Clone(a.steps) {
		if err := a.try(ctx, a.splitBlamed(s)); err != nil {
			return err
		}
	}
	for _, s := range where(a.steps, func(s *step) bool { return !s.hasClients() }) {
		a.judge(s)
	}
	a.leaveCopies()

	// A client follows its kind's CRD, so it is judged once that is known.
	clients := where(a.steps, (*step).hasClients)
	a.shareOptions()
	if a.findExistingCRDs(); a.common["existing-crds"] != nil {
		if err := a.try(ctx, clients); err != nil {
			return err
		}
	}
	for _, s := range clients {
		a.judge(s)
	}

	a.nameSteps()
	a.noteCopies()
	a.noteLeftOutKinds()
	return a.offerOverrides(ctx)
}

func (a *adoption) judge(s *step) {
	tooOld := slices.IndexFunc(s.trial.errors, isAboutOldClientGo)
	switch {
	case tooOld >= 0:
		s.fate = leftAlone
		a.noteOldClientGo(s.trial.errors[tooOld])
		a.leaveUncovered("clients", s.files...)
	case s.mayBeHandWritten && len(s.trial.same) < len(s.files):
		s.fate = leftAlone
	case !s.trial.isSafe():
		s.fate = heldBack
	}
}

func isAboutOldClientGo(d diag.Diagnostic) bool { return d.Rule.ID == "old-client-go" }

func (a *adoption) noteOldClientGo(finding diag.Diagnostic) {
	cause, _, _ := strings.Cut(finding.Message, ";")
	a.notes = sets.List(sets.New(a.notes...).Insert("Clients are left out, because " + cause + ". Upgrade it, and run init again."))
}

// try generates each step by itself, in memory.
func (a *adoption) try(ctx context.Context, steps []*step) error {
	if len(steps) == 0 {
		return nil
	}
	var targets []config.Target
	for i, s := range steps {
		targets = append(targets, config.Target{Name: "trial-" + strconv.Itoa(i), Values: a.target(s).Values})
	}
	values := maps.Clone(a.common)
	// The project ships these files already, so only a refusal can stand in the way.
	values[config.TargetsKey], values["lenient"] = targets, true
	text, err := project.Catalog.Marshal(values)
	if err != nil {
		return err
	}
	request, err := a.request(text)
	if err != nil {
		return err
	}
	results, err := pipeline.Try(ctx, request)
	for i, result := range results {
		steps[i].trial = a.compareStep(steps[i], result)
	}
	return err
}

// request returns the run of a config's text, as generate would make it.
func (a *adoption) request(text []byte) (pipeline.Request, error) {
	parsed, problems := project.Catalog.Parse(a.configPath(), text)
	if len(problems) > 0 {
		return pipeline.Request{}, fmt.Errorf("cannot describe this layout (%s); write %s by hand",
			problems[0].Message, config.FileName)
	}
	stored := parsed.At(a.root.Dir)
	module, err := project.WithMembers(a.root, stored)
	if err != nil {
		return pipeline.Request{}, err
	}
	uncached := project.Invocation{Given: config.Values{"no-cache": true}}
	request, err := project.NewRequest(module, stored, a.root.Dir, uncached)
	request.Unwritten = a.newHeaders
	return request, err
}

func errorsIn(result *pipeline.Result) []diag.Diagnostic {
	return where(result.Diagnostics, func(d diag.Diagnostic) bool { return d.Severity == diag.Error })
}
