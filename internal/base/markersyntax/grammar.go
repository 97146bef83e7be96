package markersyntax

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"sync"

	"sigs.k8s.io/controller-tools/pkg/crd"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/deepcopy"
	"sigs.k8s.io/controller-tools/pkg/markers"
	"sigs.k8s.io/controller-tools/pkg/rbac"
	"sigs.k8s.io/controller-tools/pkg/webhook"
)

// targetNames are the places of markers. A name's index is its markers.TargetType.
var targetNames = []string{
	markers.DescribesPackage: "package",
	markers.DescribesType:    "type",
	markers.DescribesField:   "field",
}

// Grammar finds the name in a marker's text as controller-gen does. The zero
// Grammar knows no names.
type Grammar struct {
	registry markers.Registry
}

// Add makes a name known on a target: "package", "type" or "field".
func (g *Grammar) Add(name, target string) error {
	err := g.registry.Register(&markers.Definition{Name: name, Target: targetType(target)})
	if name == crdmarkers.K8sEnumTag {
		// +k8s:enum is known on fields too, so that ApplyToSchema can have it refused there.
		err = errors.Join(err, g.registry.Register(&markers.Definition{Name: name, Target: markers.DescribesField}))
	}
	return err
}

// NameIn returns the known name that text has on a target, or "".
func (g *Grammar) NameIn(text, target string) string {
	if definition := g.registry.Lookup(text, targetType(target)); definition != nil {
		return definition.Name
	}
	return ""
}

func targetType(name string) markers.TargetType {
	return markers.TargetType(slices.Index(targetNames, name))
}

// Builtin is a marker that controller-tools defines.
type Builtin struct {
	Name    string
	Form    Form
	Targets []string
	// Zero is the zero value of the type that its arguments are parsed into.
	Zero                       any
	Category, Summary, Details string
	// ArgumentHelp holds a summary for each of Form's arguments.
	ArgumentHelp map[string]string
	// OfCRDs says that the CRD generator registers it.
	OfCRDs bool
	// EditsSchema and EditsCRD say what its value is applied to, if anything.
	EditsSchema, EditsCRD bool
}

// Builtins returns the markers of the CRD, deepcopy, RBAC and webhook generators
// by name.
func Builtins() map[string]Builtin { return maps.Clone(builtins()) }

var builtins = sync.OnceValue(func() map[string]Builtin {
	ofCRDs, others := &markers.Registry{}, &markers.Registry{}
	err := errors.Join(
		crdmarkers.Register(ofCRDs),
		deepcopy.Generator{}.RegisterMarkers(others),
		rbac.Generator{}.RegisterMarkers(others),
		webhook.Generator{}.RegisterMarkers(others),
	)
	if err != nil {
		panic(err) // no input is involved, so controller-gen itself could not start
	}
	all := map[string]Builtin{}
	for _, registry := range []*markers.Registry{ofCRDs, others} {
		definitions := registry.AllDefinitions()
		slices.SortFunc(definitions, func(a, b *markers.Definition) int { return int(a.Target - b.Target) })
		for _, definition := range definitions {
			if definition.Output == reflect.TypeFor[crdmarkers.K8sEnumField]() {
				continue // it exists only to fail
			}
			builtin := describe(definition, registry.HelpFor(definition))
			builtin.Targets = append(all[definition.Name].Targets, targetNames[definition.Target])
			builtin.OfCRDs = registry == ofCRDs
			all[definition.Name] = builtin
		}
	}
	return all
})

func describe(definition *markers.Definition, help *markers.DefinitionHelp) Builtin {
	builtin := Builtin{
		Name:         definition.Name,
		Form:         Form{definition},
		Zero:         reflect.Zero(definition.Output).Interface(),
		ArgumentHelp: map[string]string{},
	}
	switch builtin.Zero.(type) {
	case crd.SchemaMarker:
		builtin.EditsSchema = true
	case crd.SpecMarker, crd.Marker:
		builtin.EditsCRD = true
	}
	if help != nil {
		builtin.Category, builtin.Summary, builtin.Details = help.Category, help.Summary, help.Details
		for argument, detailed := range help.FieldsHelp(definition) {
			builtin.ArgumentHelp[argument] = detailed.Summary
		}
	}
	return builtin
}
