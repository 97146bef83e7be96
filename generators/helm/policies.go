package helm

import (
	"regexp"
	"strings"

	"github.com/crdsmith/crdsmith/internal/emit/gen"
)

// ownNameLine matches the last line of a policy's or binding's metadata.
var ownNameLine = regexp.MustCompile(`(?m)^  name: .*\n`)

// policiesTemplate returns a CRD's admission policies. They come and go with the release, even where
// the CRD stays: without the release's webhook, they would refuse every write.
func policiesTemplate(m gen.Manifest) (string, error) {
	plain, err := m.Policies.Render()
	if err != nil {
		return "", err
	}
	var text string
	for _, document := range strings.Split(string(plain), "\n---\n")[1:] {
		template, err := literal([]byte(strings.TrimSuffix(document, "\n") + "\n"))
		if err != nil {
			return "", err
		}
		end := ownNameLine.FindStringIndex(template)[1]
		text += "---\n" + template[:end] + labels(nil) + template[end:]
	}
	return withValues + unlessOff("crds.enabled", unlessOff("crds.policies", text)), nil
}
