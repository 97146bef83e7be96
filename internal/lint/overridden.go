package lint

import (
	"encoding/json"
	"slices"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/crd"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// twins are markers that set the same thing as another.
var twins = map[string]string{
	"k8s:minimum": vocab.Validation + "Minimum", "k8s:maximum": vocab.Validation + "Maximum", "k8s:maxItems": vocab.Validation + "MaxItems",
	"k8s:listType": "listType", "mapType": "structType", "default": "kubebuilder:default",
}

// The markers that decide whether a field is required, strongest first.
var presence = []string{vocab.Validation + "Optional", vocab.Validation + "Required", "optional", "k8s:optional", "required", "k8s:required"}

// firstWins are read with Get; of other single-valued markers the last is applied last.
var firstWins = []string{vocab.GroupName, vocab.VersionName, vocab.GroupGoName, vocab.ObjectGenerate, vocab.ObjectRoot, vocab.DeepcopyGen, vocab.ClientResource}

func settingOf(m *load.Marker) string {
	if twin, ok := twins[m.Name]; ok {
		return twin
	}
	switch m.Value.(type) {
	case crdmarkers.XValidation, crdmarkers.ListMapKey, crdmarkers.AtLeastOneOf, crdmarkers.AtMostOneOf, crdmarkers.ExactlyOneOf:
		return "" // repeatable
	case crd.SchemaMarker, crdmarkers.SubresourceScale, crdmarkers.DeprecatedVersion:
		return m.Name
	}
	if slices.Contains(firstWins, m.Name) {
		return m.Name
	}
	return ""
}

func (s source) overridden(loser, winner *load.Marker) {
	s.report.Addf(diag.OverriddenMarker, loser.Pos, "%s has no effect, because %s at %s overrides it; keep one", loser.Text, winner.Text, diag.Nearby(loser.Pos, winner.Pos))
}

// repeated finds lines on one declaration that cancel each other.
func (s source) repeated() {
	s.repeatedIn(s.pkg.Markers)
	for _, t := range s.pkg.Types {
		s.repeatedIn(t.Markers)
		for _, field := range t.Fields {
			s.repeatedIn(field.Markers)
			s.optionalAndRequired(field.Markers)
		}
	}
}

func (s source) repeatedIn(all load.Markers) {
	winners := map[string]*load.Marker{}
	for _, m := range all {
		setting := settingOf(m)
		// +default is applied before +kubebuilder:default, wherever it stands.
		isWeaker := winners[setting] != nil && (slices.Contains(firstWins, m.Name) || m.Name == "default" && winners[setting].Name != m.Name)
		if setting != "" && !isWeaker {
			winners[setting] = m
		}
	}
	for _, m := range all {
		if winner := winners[settingOf(m)]; winner != nil && !saysSame(m, winner) {
			s.overridden(m, winner)
		}
	}
}

func saysSame(a, b *load.Marker) bool {
	// +default=ref(...) is for defaulter-gen, and leaves the schema alone.
	x, y := valueOf(a), valueOf(b)
	return x == y || x == "null" || y == "null"
}

// valueOf returns a marker's value as JSON, in which twins can be compared.
func valueOf(m *load.Marker) string {
	value := m.Value
	switch typed := value.(type) {
	case crdmarkers.Default:
		value = typed.Value
	case crdmarkers.KubernetesDefault:
		value = typed.Value
	}
	text, err := json.Marshal(value)
	if err != nil {
		return m.Text
	}
	return string(text)
}

func (s source) optionalAndRequired(all load.Markers) {
	isRequired := func(m *load.Marker) bool { return strings.HasSuffix(m.Name, "equired") }
	var winner *load.Marker
	for _, name := range presence {
		switch m := all.First(name); {
		case m == nil:
		case winner == nil:
			winner = m
		case isRequired(m) != isRequired(winner):
			s.overridden(m, winner)
		}
	}
}

// droppedNames finds +kubebuilder:resource lines that another has undone. Each
// such line resets the scope, short names and categories that it does not state.
func droppedNames(c *schema.CRD, report *diag.List) {
	names := c.Object.Spec.Names
	final := map[string]string{
		"path": names.Plural, "singular": names.Singular, "scope": string(c.Object.Spec.Scope),
		"shortName": strings.Join(names.ShortNames, ";"), "categories": strings.Join(names.Categories, ";"),
	}
	all := c.Markers().All(vocab.KubebuilderResource)
	for _, m := range all {
		last := all[len(all)-1]
		for argument, value := range schema.Names(m) {
			if final[argument] != value && m != last {
				report.Addf(diag.OverriddenMarker, m.Pos, "%s=%s has no effect, because +%s at %s replaces or resets it; state everything in one line, the same in each version",
					argument, value, last.Name, diag.Nearby(m.Pos, last.Pos))
			}
		}
	}
}
