package model

import (
	"cmp"
	"slices"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/webhook"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Webhook is what a +crdsmith:webhook marker stands for.
type Webhook struct {
	Marker *load.Marker
	Config webhook.Config
}

// WebhookPath returns where controller-runtime's builder serves the webhook of a kind.
func WebhookPath(isMutating bool, group, version, kind string) string {
	action := "validate"
	if isMutating {
		action = "mutate"
	}
	return "/" + strings.Join([]string{action, strings.ReplaceAll(group, ".", "-"), version, strings.ToLower(kind)}, "-")
}

func (b *builder) webhooks(crds []*schema.CRD) []Webhook {
	var all []Webhook
	for _, crd := range crds {
		for _, version := range crd.Versions {
			for _, definition := range []*markers.Definition{markers.MutatingWebhook, markers.ValidatingWebhook} {
				m := version.Type.Markers.Winner(definition)
				if m != nil && b.coverage.Covers(crd.Object.Spec.Group, crd.Object.Spec.Names.Kind) && b.checkWebhook(m, version) {
					all = append(all, Webhook{m, webhookOf(m, version)})
				}
			}
		}
	}
	return all
}

func webhookOf(m *load.Marker, version *schema.Version) webhook.Config {
	stated, spec := m.Value.(markers.KindWebhookValue), version.CRD.Object.Spec
	isMutating, initial := m.Def == markers.MutatingWebhook, "v"
	if isMutating {
		initial = "m"
	}
	if stated.Verbs == nil {
		stated.Verbs = []string{"create", "update"}
	}
	return webhook.Config{
		Name:     initial + strings.ToLower(spec.Names.Kind) + "-" + version.Name + "." + spec.Group,
		Mutating: isMutating,
		Path:     WebhookPath(isMutating, spec.Group, version.Name, spec.Names.Kind),

		Groups: []string{spec.Group}, Versions: []string{version.Name}, Resources: []string{spec.Names.Plural}, Verbs: stated.Verbs,
		FailurePolicy: cmp.Or(stated.FailurePolicy, "fail"), SideEffects: "None", AdmissionReviewVersions: []string{"v1"},
	}
}

func (b *builder) checkWebhook(m *load.Marker, version *schema.Version) bool {
	stated, words := m.Value.(markers.KindWebhookValue), m.Def.Words
	problem := ""
	for i, verb := range stated.Verbs {
		if !slices.Contains(words["Verbs"], strings.ToLower(verb)) {
			problem = "admission has no verb " + verb + "; " + suggest.Hint(verb, words["Verbs"])
		} else if slices.Index(stated.Verbs, verb) < i {
			problem = "it has " + verb + " twice; keep one"
		}
	}
	switch policy := cmp.Or(stated.FailurePolicy, "fail"); {
	case len(stated.Verbs) == 0 && strings.Contains(m.Text, "verbs="):
		problem = "it has no verb; list some, or leave verbs out"
	case !slices.Contains(words["FailurePolicy"], strings.ToLower(policy)):
		problem = "there is no failurePolicy " + policy + "; " + suggest.Hint(policy, words["FailurePolicy"])
	case !version.Spec().Served:
		problem = "the version is not served, so no request reaches its webhook; move the marker to a served version"
	}
	if problem != "" {
		b.report.Addf(diag.OwnMarker, m.Pos, "%s: %s", m.Text, problem)
	}
	return problem == ""
}
