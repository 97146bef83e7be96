package adopt

import (
	"path/filepath"
	"slices"
	"strings"

	webhookmarkers "sigs.k8s.io/controller-tools/pkg/webhook"

	"github.com/crdsmith/crdsmith/generators/webhook"
	"github.com/crdsmith/crdsmith/internal/adopt/compare"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// findWebhooks adds a step for each of controller-gen's files, with the packages that
// declare any of the webhooks in it.
func (a *adoption) findWebhooks() {
	marked := where(a.sources, func(p *source) bool { return p.feeds(webhook.Generator) })
	var steps []*step
	for _, m := range a.found.manifests {
		isConfiguration := func(d compare.Document) bool { return strings.HasSuffix(d.Kind(), "WebhookConfiguration") }
		if filepath.Base(m.path) != "manifests.yaml" || !m.holdsOnly(isConfiguration) || !m.hasMachineLayout() {
			continue
		}
		dir := filepath.Dir(m.path)
		s := &step{
			output:     "webhooks",
			place:      dir,
			generators: []*gen.Generator{webhook.Generator},
			sources:    where(marked, func(p *source) bool { return declaresAnyOf(p, m) }),
			files:      []string{m.path},
			settings:   config.Values{"webhook-dir": a.relative(dir)},
		}
		if len(s.sources) == 0 {
			a.leaveUncovered("webhooks that no marker declares", m.path)
			continue
		}
		a.setManifestHeader(s, "webhook-header-file", m)
		steps = append(steps, s)
	}
	// The first gets the markers of packages that are written later, so it should be the main controller's.
	size := func(s *step) int { return len(a.manifestsOf(s)[0].text) }
	slices.SortStableFunc(steps, func(x, y *step) int { return size(y) - size(x) })
	for _, s := range steps {
		a.addStep(s)
	}
	a.leaveUncovered("webhook markers that no manifests.yaml comes from", dirsOf(unused(marked, steps))...)
}

func declaresAnyOf(p *source, m *yamlFile) bool {
	var names []string
	for _, configuration := range m.Documents {
		names = append(names, configuration.Name())
		for _, hook := range configuration.Items("webhooks") {
			names = append(names, hook.Text("name"))
		}
	}
	return slices.ContainsFunc(p.Markers, func(marker *load.Marker) bool {
		switch value := marker.Value.(type) {
		case webhookmarkers.Config:
			return slices.Contains(names, value.Name)
		case webhookmarkers.WebhookConfig:
			return slices.Contains(names, value.Name)
		}
		return false
	})
}
