package adopt

import (
	"bytes"
	"context"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/run/project"
)

const configPreamble = "# Settings for crdsmith. The flags of crdsmith generate are keys here too.\n"

// prove returns the text of a config whose run writes just what the trials of the taken
// steps did, or nil if there is none.
func (a *adoption) prove(ctx context.Context) ([]byte, error) {
	steps := a.stepsThatAre(taken)
	if len(steps) == 0 {
		return nil, nil
	}
	layouts := [][]*step{steps}
	if joined := a.joinAll(steps); joined != nil && len(a.stepsThatAre(heldBack)) == 0 {
		layouts = [][]*step{{joined}, steps}
	}
	for _, targets := range layouts {
		text, result, err := a.runLowering(ctx, targets)
		if err != nil {
			return nil, err
		}
		if a.failures = a.surprisesIn(result, steps); len(a.failures) == 0 {
			return text, nil
		}
	}
	return nil, nil
}

// surprisesIn says how a whole run differs from the trials of its steps.
func (a *adoption) surprisesIn(result *pipeline.Result, steps []*step) []string {
	if errs := errorsIn(result); len(errs) > 0 {
		return a.describe(errs)
	}
	tried, written := sets.New[string](), sets.New[string]()
	for _, s := range steps {
		tried.Insert(s.trial.paths...)
	}
	for _, file := range result.Files {
		written.Insert(file.Path)
	}
	// Where the helper code goes depends on how many clientsets there are.
	isNoHelper := func(path string) bool { return !isHelper(a.relative(path)) }

	var surprises []string
	say := func(what string, paths []string) {
		if len(paths) > 0 {
			surprises = append(surprises, "they would "+what+" "+a.summary(paths))
		}
	}
	say("also write", where(sets.List(written.Difference(tried)), isNoHelper))
	say("not write", where(sets.List(tried.Difference(written)), isNoHelper))
	say("delete", where(result.Stale, isNoHelper))
	return surprises
}

// runLowering makes a warning of each rule that fails the files which the project
// ships already, since those are no worse for being written by crdsmith.
func (a *adoption) runLowering(ctx context.Context, targets []*step) ([]byte, *pipeline.Result, error) {
	delete(a.common, "rules")
	text, result, err := a.run(ctx, targets)
	if err != nil {
		return nil, nil, err
	}
	lowered := map[string]diag.Severity{}
	for _, finding := range errorsIn(result) {
		if !finding.IsFatal() {
			lowered[finding.Rule.ID] = diag.Warning
		}
	}
	if len(lowered) == 0 {
		return text, result, nil
	}
	a.common["rules"] = lowered
	return a.run(ctx, targets)
}

func (a *adoption) run(ctx context.Context, targets []*step) ([]byte, *pipeline.Result, error) {
	text, err := a.configText(targets)
	if err != nil {
		return nil, nil, err
	}
	result, err := a.runText(ctx, text)
	return text, result, err
}

func (a *adoption) runText(ctx context.Context, text []byte) (*pipeline.Result, error) {
	request, err := a.request(text)
	if err != nil {
		return nil, err
	}
	return pipeline.Run(ctx, request)
}

// configText puts the steps that are held back at the end, as comments.
func (a *adoption) configText(steps []*step) ([]byte, error) {
	var targets []config.Target
	all := slices.Concat(steps, a.stepsThatAre(heldBack))
	for _, s := range all {
		targets = append(targets, a.target(s))
	}
	values := maps.Clone(a.common)
	hoist(all, targets, values, func(s *step) bool { return s.settings[goHeaderKey] != nil }, goHeaderKey, "year")
	hoist(all, targets, values, func(s *step) bool { return s.runs(crd.Generator) }, schemaKeys...)
	hoist(all, targets, values, func(*step) bool { return true }, "packages", "exclude")
	forgetDefaultHeader(values)
	for _, target := range targets {
		forgetDefaultHeader(target.Values)
	}
	if len(targets) == 1 {
		maps.Copy(values, targets[0].Values)
		if slices.Equal(values["only"].([]string), project.Catalog.DefaultGenerators) {
			delete(values, "only")
		}
	} else {
		values[config.TargetsKey] = targets[:len(steps)]
	}
	text, err := project.Catalog.Marshal(values)
	if err != nil || len(targets) == len(steps) {
		return append([]byte(configPreamble), text...), err
	}

	held, err := project.Catalog.Marshal(config.Values{config.TargetsKey: targets[len(steps):]})
	text = append(text, "\n# These differ from your files or fail, as crdsmith init has printed. To take one all the same,\n"+
		"# remove the # from the start of its lines.\n"...)
	for _, line := range slices.Collect(bytes.Lines(held))[1:] {
		text = append(append(text, '#'), line...)
	}
	return append([]byte(configPreamble), text...), err
}

// schemaKeys shape a CRD wherever it goes. At the top level, they also hold for a target that is added later.
var schemaKeys = []string{
	"allow-dangerous-types", "ignore-unexported-fields", "go-bounds", "embedded-object-meta", "max-desc-len", "crd-annotations", "crd-labels",
}

// hoist moves each key to the top level, if it has one value in all the steps that it matters to.
func hoist(steps []*step, targets []config.Target, top config.Values, matters func(*step) bool, keys ...string) {
	first := slices.IndexFunc(steps, matters)
	for _, key := range keys {
		if first < 0 || targets[first].Values[key] == nil {
			continue
		}
		value, isCommon := targets[first].Values[key], true
		for i, s := range steps {
			isCommon = isCommon && (!matters(s) || reflect.DeepEqual(targets[i].Values[key], value))
		}
		if !isCommon {
			continue
		}
		top[key] = value
		for _, target := range targets {
			if reflect.DeepEqual(target.Values[key], value) {
				delete(target.Values, key)
			}
		}
	}
}

func forgetDefaultHeader(values config.Values) {
	if values[goHeaderKey] == config.DefaultHeader {
		delete(values, goHeaderKey)
	}
}
