// Package webhook generates webhook configurations with controller-tools.
//
// It collects the +kubebuilder:webhook markers of the roots, and hands their values to controller-
// tools, so that the bytes are controller-gen's. The chart is made from the same Result.
package webhook

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes one file with all configurations.
var Generator = &gen.Generator{
	Name:    "webhook",
	Doc:     "Admission webhook configurations from `+kubebuilder:webhook` and `+crdsmith:webhook` markers.",
	Default: true,
	Markers: append([]*markers.Definition{markers.ValidatingWebhook, markers.MutatingWebhook}, read...),
	Options: options{Dir: "config/webhook"},
	Span:    gen.MarkedPackages.Always(),
	Outputs: outputs,
	Result:  jobs,
	Run:     run,
}

var read = []*markers.Definition{markers.Webhook, markers.WebhookConfiguration}

type options struct {
	Dir        string `key:"webhook-dir" flag:"DIR" is:"output" help:"Folder for webhook configurations."`
	HeaderFile string `key:"webhook-header-file" is:"header" help:"Comment to put at the top of webhook configurations."`
}

const fileName = "manifests.yaml"

func outputs(t *gen.Target) []output.Destination {
	o := config.Get[options](t.Config)
	return []output.Destination{{Dir: o.Dir, Files: fileName, Recognizes: o.recognizes}}
}

// recognizes wants the layout of controller-gen. A hand-written file rarely has its
// keys sorted at every level.
func (o options) recognizes(existing, _ string) bool {
	return strings.Contains(existing, "WebhookConfiguration\n") && output.IsMachineYAML(existing, o.HeaderFile != "")
}

func run(pass *gen.Pass) error {
	pass.Emit(pass.JobsOf(pass.Generator)...)
	return nil
}

// jobs returns an []output.Job. It generates the content at once, and not in the job's Render: controller-tools
// checks the markers only as it generates, and their errors should show beside all other findings.
func jobs(pass *gen.Pass) any {
	var all load.Markers
	var byPackage [][]ctools.Marker
	var sources []string
	for _, p := range pass.Roots {
		own := p.Markers.All(read...)
		values := own.ForTools()
		for _, hook := range pass.Webhooks {
			if hook.Marker.Package == p {
				own, values = append(own, hook.Marker), append(values, ctools.Marker{Name: markers.Webhook.Name, Value: hook.Config})
			}
		}
		if len(own) > 0 {
			all = append(all, own...)
			byPackage = append(byPackage, values)
			sources = append(sources, p.Path)
		}
	}
	if len(all) == 0 {
		return []output.Job(nil)
	}

	o := config.Get[options](pass.Config)
	content, err := ctools.Webhooks(byPackage, pass.Header(o.HeaderFile))
	if refused, isAboutMarker := errors.AsType[ctools.MarkerError](err); isAboutMarker {
		pass.Report.Addf(diag.InvalidMarker, all[refused.Index].Pos,
			"%v; correct the marker, as crdsmith markers kubebuilder:webhook describes", err)
	}
	return []output.Job{{
		Path:    filepath.Join(o.Dir, fileName),
		Sources: sources,
		Render:  func() ([]byte, error) { return content, err },
	}}
}
