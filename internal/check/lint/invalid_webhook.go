package lint

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	utilvalidation "k8s.io/apimachinery/pkg/util/validation"
	fieldpath "k8s.io/apimachinery/pkg/util/validation/field"
	serverwebhook "k8s.io/apiserver/pkg/util/webhook"
	"sigs.k8s.io/controller-tools/pkg/webhook"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// The server's validation of webhooks is in k8s.io/kubernetes, which cannot be imported, so this file restates its
// rules. It leaves out the rules that controller-tools checks, and calls the server's own code for the address.
var invalidWebhook = rule{
	Rule: mistake("invalid-webhook", diag.Error, "The API server refuses a webhook configuration."),
	program: func(r reporter, sources *Sources) {
		type identity struct {
			name       string
			isMutating bool
		}
		first := map[identity]*load.Marker{}
		for _, p := range sources.Program.Roots {
			for _, m := range p.Markers.All(markers.Webhook) {
				hook, err := ctools.Webhook(m.Value.(webhook.Config))
				if err != nil || !sources.Reads(markers.Webhook) {
					continue
				}
				faults := webhookFaults(hook)
				key := identity{hook.Name, m.Value.(webhook.Config).Mutating}
				if other := first[key]; other != nil {
					faults = append(faults, fmt.Sprintf("the one at %s is called %s too; rename one", diag.Nearby(m.Pos, other.Pos), hook.Name))
				}
				first[key] = cmp.Or(first[key], m)
				for _, fault := range faults {
					r.reportf(m.Pos, "the server refuses the webhook: %s", fault)
				}
			}
		}
	},
}

func webhookFaults(hook *admissionv1.ValidatingWebhook) []string {
	var faults []string
	if len(utilvalidation.IsFullyQualifiedName(nil, hook.Name)) > 0 {
		faults = append(faults, fmt.Sprintf("%q is no lower-case domain of three parts; write a name such as check.demo.example.com", hook.Name))
	}
	if policy := hook.FailurePolicy; policy != nil && *policy != admissionv1.Fail && *policy != admissionv1.Ignore {
		faults = append(faults, fmt.Sprintf("there is no failurePolicy %q; write fail or ignore", *policy))
	}
	reviews := hook.AdmissionReviewVersions
	if len(reviews) > 0 && !slices.Contains(reviews, "v1") && !slices.Contains(reviews, "v1beta1") || hasRepeats(reviews) {
		faults = append(faults, "admissionReviewVersions must have v1 or v1beta1, and each only once; write admissionReviewVersions=v1")
	}
	for _, err := range addressErrors(hook.ClientConfig) {
		faults = append(faults, fmt.Sprintf("%s: %s; correct the address", err.Field, cmp.Or(err.Detail, err.Type.String())))
	}
	for _, rule := range hook.Rules {
		faults = append(faults, webhookRuleFaults(rule)...)
	}
	return faults
}

func hasRepeats(list []string) bool {
	return sets.New(list...).Len() < len(list)
}

func addressErrors(address admissionv1.WebhookClientConfig) fieldpath.ErrorList {
	const defaultPort = 443
	switch service := address.Service; {
	case address.URL != nil:
		return serverwebhook.ValidateWebhookURL(fieldpath.NewPath("url"), *address.URL, true)
	case service != nil:
		port := *cmp.Or(service.Port, new(int32(defaultPort)))
		return serverwebhook.ValidateWebhookService(fieldpath.NewPath("service"), service.Namespace, service.Name, service.Path, port)
	}
	return nil
}

var webhookVerbs = []string{"CREATE", "UPDATE", "DELETE", "CONNECT", "*"}

func webhookRuleFaults(rule admissionv1.RuleWithOperations) []string {
	var faults, verbs []string
	for _, operation := range rule.Operations {
		verbs = append(verbs, string(operation))
		if !slices.Contains(webhookVerbs, string(operation)) {
			faults = append(faults, fmt.Sprintf("admission has no verb %q, and counts a patch as an update; "+
				"use create, update, delete or connect", operation))
		}
	}
	lists := map[string][]string{"groups": rule.APIGroups, "versions": rule.APIVersions, "resources": rule.Resources, "verbs": verbs}
	for argument, list := range lists {
		if len(list) == 0 || argument != "groups" && slices.Contains(list, "") {
			faults = append(faults, fmt.Sprintf("%s is empty; name one, or *", argument))
		}
		if wildcard, other := overlap(argument, list); wildcard != "" {
			faults = append(faults, fmt.Sprintf("%s has %q beside %s; keep one", argument, other, wildcard))
		}
	}
	return faults
}

// overlap returns a wildcard of a list, and another entry that it matches.
func overlap(argument string, list []string) (wildcard, other string) {
	for i, wildcard := range list {
		for j, other := range list {
			// For a wildcard in one half of a resource, the server looks only at what follows it.
			isLookedAt := j > i || j < i && (wildcard == "*/*" || wildcard == "*" && argument != "resources")
			matches, _ := path.Match(wildcard, other)
			if isLookedAt && strings.Contains(wildcard, "*") && (matches || wildcard == "*/*") {
				return wildcard, other
			}
		}
	}
	return "", ""
}
