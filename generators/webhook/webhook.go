// Package webhook generates webhook configurations with controller-tools.
package webhook

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/ctools"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes one file with all configurations.
var Generator = &gen.Generator{
	Name:    "webhook",
	Doc:     "Admission webhook configurations from `+kubebuilder:webhook` markers.",
	Default: true,
	Markers: read,
	Options: options{Dir: "config/webhook"},
	Outputs: outputs,
	Run:     run,
}

var read = []*markers.Definition{markers.Webhook, markers.WebhookConfiguration}

type options struct {
	Dir        string `key:"webhook-dir" flag:"DIR" is:"output" help:"Folder for webhook configurations."`
	HeaderFile string `key:"webhook-header-file" is:"header" help:"Comment to put at the top of webhook configurations."`
}

const fileName = "manifests.yaml"

func outputs(t *gen.Target) []gen.Output {
	o := config.Get[options](t.Config)
	return []gen.Output{{Dir: o.Dir, Files: fileName, IsStale: o.isStale}}
}

// isStale needs a run over all packages, since any may add to the file.
func (o options) isStale(file gen.Leftover) bool {
	text, hasHeader := strings.CutPrefix(file.Content, file.Header(o.HeaderFile))
	hasService := strings.Contains(text, "\n      name: webhook-service\n      namespace: system\n")
	return file.Scope.WholeModule() && hasHeader && hasService && output.IsMachineYAML(text)
}

// run does not leave the work to a job, because controller-tools checks the
// markers only as it generates, and their errors should show beside any others.
func run(pass *gen.Pass) error {
	var all load.Markers
	var byPackage [][]ctools.Marker
	for _, p := range pass.Program.Requested() {
		own := p.Markers.All(read...)
		all = append(all, own...)
		byPackage = append(byPackage, own.ForTools())
	}
	if len(all) == 0 {
		return nil
	}

	o := config.Get[options](pass.Config)
	content, err := ctools.Webhooks(byPackage, pass.Header(o.HeaderFile))
	if refused, isAboutMarker := errors.AsType[ctools.MarkerError](err); isAboutMarker {
		pass.Report.Addf(diag.InvalidMarker, all[refused.Index].Pos,
			"%v; correct the marker, as crdsmith markers kubebuilder:webhook describes", err)
		return nil
	}
	pass.Emit(output.Job{Path: filepath.Join(o.Dir, fileName), Render: func() ([]byte, error) { return content, err }})
	return nil
}
