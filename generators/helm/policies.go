package helm

import (
	"regexp"
	"strings"

	"github.com/crdsmith/crdsmith/internal/emit/gen"
)

// policyParts matches a policy or its binding, whose metadata is only a name.
var policyParts = regexp.MustCompile(`(?s)^apiVersion: (\S+)\nkind: (\S+)\nmetadata:\n  name: (.*?)\n(.*)`)

// policiesTemplate returns a CRD's admission policies. They come and go with the release, even where
// the CRD stays: without the release's webhook, they would refuse every write.
func (c *chart) policiesTemplate(m gen.Manifest) (string, error) {
	plain, err := m.Policies.Render()
	if err != nil {
		return "", err
	}
	w := c.newWriter()
	for _, document := range strings.Split(string(plain), "\n---\n")[1:] {
		parts := policyParts.FindStringSubmatch(strings.TrimSuffix(document, "\n") + "\n")
		apiVersion, kind, name, body := parts[1], parts[2], parts[3], parts[4]
		w.add(object{Sort: policySort, Kind: kind, Name: name}, apiVersion, escapeActions(name), w.check(literal([]byte(body))))
	}
	return w.result()
}
