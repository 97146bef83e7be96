package markers

import (
	"slices"
	"strings"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"

	"github.com/crdsmith/crdsmith/internal/base/markersyntax"
)

const validation = "kubebuilder:validation:"

// presence is the Sets of the markers that say whether a field is required, such as +optional and +required.
const presence = "presence"

// controller-gen's markers on packages.
var (
	GroupName   = upstream(Definition{Name: "groupName", Repeats: FirstWins, DeclaresAPI: true, MakesOutput: true})
	VersionName = upstream(Definition{Name: "versionName", Repeats: FirstWins})
	Skip        = upstream(Definition{Name: "kubebuilder:skip"})

	KubebuilderRBAC      = upstream(Definition{Name: "kubebuilder:rbac", MakesOutput: true})
	Webhook              = upstream(Definition{Name: "kubebuilder:webhook", MakesOutput: true})
	WebhookConfiguration = upstream(Definition{Name: "kubebuilder:webhookconfiguration", MakesOutput: true})
)

// controller-gen's markers for deepcopy.
var (
	ObjectGenerate = upstream(Definition{Name: "kubebuilder:object:generate", Repeats: FirstWins, DeclaresAPI: true})
	DeepcopyGen    = upstream(Definition{Name: "k8s:deepcopy-gen", Repeats: FirstWins, DeclaresAPI: true})
	ObjectRoot     = upstream(Definition{
		Name: "kubebuilder:object:root", Repeats: FirstWins, DeclaresAPI: true, MakesOutput: true,
	})
)

// controller-gen's markers on kinds.
var (
	KubebuilderResource = upstream(Definition{Name: "kubebuilder:resource", DeclaresAPI: true, MakesOutput: true})
	StatusSubresource   = upstream(Definition{Name: "kubebuilder:subresource:status", DeclaresAPI: true})
	ScaleSubresource    = upstream(Definition{Name: "kubebuilder:subresource:scale", DeclaresAPI: true, Repeats: LastWins})
	DeprecatedVersion   = upstream(Definition{Name: "kubebuilder:deprecatedversion", Repeats: LastWins})
	Metadata            = upstream(Definition{Name: "kubebuilder:metadata"})
	PrintColumn         = upstream(Definition{Name: "kubebuilder:printcolumn"})
	SelectableField     = upstream(Definition{Name: "kubebuilder:selectablefield"})
	SkipVersion         = upstream(Definition{Name: "kubebuilder:skipversion"})
	StorageVersion      = upstream(Definition{Name: "kubebuilder:storageversion"})
)

// controller-gen's markers on schemas.
var (
	Enum            = upstream(Definition{Name: validation + "Enum"})
	ItemsEnum       = upstream(Definition{Name: validation + "items:Enum"})
	ConstantsEnum   = upstream(Definition{Name: "k8s:enum"})
	Format          = upstream(Definition{Name: validation + "Format"})
	ItemsFormat     = upstream(Definition{Name: validation + "items:Format"})
	SchemaType      = upstream(Definition{Name: validation + "Type"})
	ItemsSchemaType = upstream(Definition{Name: validation + "items:Type"})
	IntOrString     = upstream(Definition{Name: validation + "XIntOrString"})
	Immutable       = upstream(Definition{Name: "k8s:immutable"})
	Schemaless      = upstream(Definition{Name: validation + "Schemaless"})

	ExactlyOneOf = upstream(Definition{Name: validation + "ExactlyOneOf"})
	AtMostOneOf  = upstream(Definition{Name: validation + "AtMostOneOf"})
	AtLeastOneOf = upstream(Definition{Name: validation + "AtLeastOneOf"})

	KubebuilderStructType = upstream(Definition{Name: "structType"})
	MapType               = upstream(Definition{Name: "mapType", Sets: "structType"})
	ListType              = upstream(Definition{Name: "listType"})
	ListMapKey            = upstream(Definition{Name: "listMapKey"})
)

// Twins of those that controller-gen has under another name too.
var (
	_ = upstream(Definition{Name: "k8s:listType", Sets: "listType"})
	_ = upstream(Definition{Name: "k8s:listMapKey", Sets: "listMapKey"})
	_ = upstream(Definition{Name: "k8s:minimum", Sets: validation + "Minimum"})
	_ = upstream(Definition{Name: "k8s:maximum", Sets: validation + "Maximum"})
	_ = upstream(Definition{Name: "k8s:maxItems", Sets: validation + "MaxItems"})
	// defaulter-gen reads +default on types as well.
	KubernetesDefault = upstream(Definition{Name: "default", Sets: "kubebuilder:default", Rank: -1, ElsewhereOn: []Target{Type}})

	_ = upstream(presenceMarker(validation+"Optional", "optional", 5))
	_ = upstream(presenceMarker(validation+"Required", "required", 4))
	// Optional stands for all six of these in a call of Winner.
	Optional = upstream(presenceMarker("optional", "optional", 3))
	_        = upstream(presenceMarker("k8s:optional", "optional", 2))
	_        = upstream(presenceMarker("required", "required", 1))
	_        = upstream(presenceMarker("k8s:required", "required", 0))
)

func presenceMarker(name, implies string, rank int) Definition {
	return Definition{Name: name, Sets: presence, Implies: implies, Rank: rank, Repeats: FirstWins}
}

var ofControllerTools = markersyntax.Builtins()

// upstream completes a definition with what controller-tools says about it.
func upstream(d Definition) *Definition {
	builtin := ofControllerTools[d.Name]
	d.Category, d.Summary, d.Details = builtin.Category, builtin.Summary, builtin.Details
	for _, target := range builtin.Targets {
		d.Targets = append(d.Targets, Target(target))
	}
	for _, name := range builtin.Form.Arguments() {
		d.Arguments = append(d.Arguments, Argument{name, builtin.ArgumentHelp[name]})
	}
	d.Words = wordsOf(builtin.Zero)
	d.ShapesCRD = builtin.OfCRDs
	d.NeedsKind = builtin.EditsCRD
	d.EditsSchema = builtin.EditsSchema
	d.EditsItems = strings.HasPrefix(d.Name, crdmarkers.ValidationItemsPrefix)
	if d.EditsSchema && d.Repeats == AllCount && !appends(builtin.Zero) {
		d.Repeats = LastWins
	}
	// Kubernetes' validation generator takes its tags in more places.
	if d.ShapesCRD && strings.HasPrefix(d.Name, "k8s:") {
		d.ElsewhereOn = slices.Clone(everywhere)
	}
	return define(d)
}

// defineRemainingOfControllerGen adds the markers that no code here asks for by name.
func defineRemainingOfControllerGen() {
	for name := range ofControllerTools {
		if defined[name] == nil {
			upstream(Definition{Name: name})
		}
	}
}

// appends reports whether a schema marker with this value adds to a list.
func appends(value any) bool {
	switch value.(type) {
	case crdmarkers.XValidation, crdmarkers.ListMapKey,
		crdmarkers.AtLeastOneOf, crdmarkers.AtMostOneOf, crdmarkers.ExactlyOneOf:
		return true
	}
	return false
}

// wordsOf goes by the value's type, which a marker shares with its twins.
func wordsOf(value any) map[string][]string {
	switch value.(type) {
	case crdmarkers.StructType, crdmarkers.MapType:
		return map[string][]string{"": mergeTypes}
	case crdmarkers.ListType:
		return map[string][]string{"": listTypes}
	case crdmarkers.Type:
		return map[string][]string{"": jsonTypes}
	case crdmarkers.PrintColumn:
		return map[string][]string{"Type": jsonTypes}
	case crdmarkers.XValidation:
		return map[string][]string{"Reason": celReasons}
	case crdmarkers.Resource:
		return map[string][]string{"Scope": scopes}
	}
	return nil
}
