package lint

import (
	"fmt"
	"slices"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/webhook"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/markers"
)

var unmatchedWebhook = rule{
	Rule: mistake("unmatched-webhook", diag.Warning,
		"A webhook just misses the group, plural, subresource or version of a known resource, so it is never called."),
	program: func(r reporter, sources *Sources) {
		all := lintedMarkers(sources, markers.Webhook)
		if len(all) == 0 {
			return
		}
		known := knownResources(sources)
		for _, m := range all {
			hook := m.Value.(webhook.Config)
			// A patch may replace the rules.
			if strings.Contains(hook.Patch, `"rules"`) {
				continue
			}
			for _, miss := range append(known.nearMisses(hook.Groups, hook.Resources), known.missedVersions(hook)...) {
				r.reportf(m.Pos, "the webhook is not called, because %s", miss)
			}
			for _, name := range known.lacked(hook.Groups, hook.Resources) {
				r.reportf(m.Pos, "the webhook is not called for %s, because the kind has no such subresource; add it, or remove it here", name)
			}
		}
	},
}

func (known resources) missedVersions(hook webhook.Config) []string {
	var misses []string
	for _, name := range hook.Resources {
		plural, _, _ := strings.Cut(name, "/")
		var served []string
		for _, group := range hook.Groups {
			found := known.find(group, plural)
			if found == nil {
				served = nil
				break
			}
			served = append(served, found.Versions...)
		}
		isListed := func(version string) bool { return covers(hook.Versions, version) }
		if len(served) > 0 && !slices.ContainsFunc(served, isListed) {
			misses = append(misses, fmt.Sprintf("%s have no version %s; use %s",
				plural, strings.Join(hook.Versions, " or "), strings.Join(served, " or ")))
		}
	}
	return misses
}
