package manifest

import (
	"path/filepath"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/webhook"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/emit/upstream"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/output"
)

// WebhookFile holds all webhook configurations.
const WebhookFile = "manifests.yaml"

// Webhooks returns the job for the webhook configurations, if there are any.
func Webhooks(prog *load.Program, dir, header string) []output.Job {
	var all load.Markers
	for _, root := range prog.RootsInRun() {
		all = append(all, root.Markers.All(webhook.ConfigDefinition.Name, webhook.WebhookConfigDefinition.Name)...)
	}
	if len(all) == 0 {
		return nil
	}
	return []output.Job{{Path: filepath.Join(dir, WebhookFile), Render: func() ([]byte, error) {
		run := upstream.NewRun(prog, header, prog.RootsInRun()...)
		if err := (webhook.Generator{HeaderFile: upstream.HeaderFile}).Generate(&run.GenerationContext); err != nil {
			return nil, diag.New(diag.InvalidMarker, blame(all, err).Pos, "%v; correct the marker, as crdsmith markers kubebuilder:webhook describes", err)
		}
		return run.Content(WebhookFile), nil
	}}}
}

// blame finds the marker behind an error of controller-tools, which names none.
func blame(all load.Markers, err error) *load.Marker {
	for _, m := range all {
		if !isSound(m, err) {
			return m
		}
	}
	return all[0]
}

func isSound(m *load.Marker, reported error) bool {
	config, isWebhook := m.Value.(webhook.Config)
	if !isWebhook {
		return !strings.HasSuffix(reported.Error(), "with name "+m.Value.(webhook.WebhookConfig).Name)
	}
	var err error
	if config.Mutating {
		_, err = config.ToMutatingWebhook()
	} else {
		_, err = config.ToValidatingWebhook()
	}
	hasEffects := config.SideEffects != "" && !strings.HasPrefix(strings.ToLower(config.SideEffects), "none")
	return err == nil && !hasEffects && config.SideEffects != "" && len(config.AdmissionReviewVersions) > 0 && config.TimeoutSeconds <= 30
}
