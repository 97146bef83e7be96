package adopt

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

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
	var expected []string
	for _, s := range steps {
		expected = sets.List(sets.New(expected...).Insert(s.trial.paths...))
	}
	for _, targets := range [][]*step{a.join(steps), steps} {
		text, result, err := a.runLowering(ctx, targets)
		if err != nil {
			return nil, err
		}
		var written []string
		for _, file := range result.Files {
			written = append(written, file.Path)
		}
		a.failures = errorsIn(result)
		if len(a.failures) == 0 && slices.Equal(sets.List(sets.New(written...)), expected) && len(result.Stale) == 0 {
			return text, nil
		}
	}
	return nil, nil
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
	hoistHeader(all, targets, values)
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
	text = append(text, "\n# These would lose something or fail, as crdsmith init has printed. To take one all the same,\n"+
		"# remove the # from the start of its lines.\n"...)
	for _, line := range slices.Collect(bytes.Lines(held))[1:] {
		text = append(append(text, '#'), line...)
	}
	return append([]byte(configPreamble), text...), err
}

// hoistHeader moves to the top level a header that all the Go has.
func hoistHeader(steps []*step, targets []config.Target, top config.Values) {
	var headers []string
	for i, target := range targets {
		if _, writesGo := steps[i].settings[goHeaderKey]; writesGo {
			header, _ := target.Values[goHeaderKey].(string)
			headers = append(headers, header)
		}
	}
	if headers = sets.List(sets.New(headers...)); len(headers) != 1 {
		return
	}
	for _, target := range targets {
		delete(target.Values, goHeaderKey)
	}
	if headers[0] != config.DefaultHeader {
		top[goHeaderKey] = headers[0]
	}
}
