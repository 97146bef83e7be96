package lint

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/token"
	"math"
	"regexp"
	"strconv"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var invalidCRD = rule{
	Rule: diag.InvalidCRD,
	crd: func(r reporter, m *manifest) {
		if m.undecodable != nil {
			r.reportf(m.kind().Pos, "the server cannot decode the CRD: %v; correct its defaults and enums", m.undecodable)
		}
		if m.bytes > requestLimit {
			r.reportf(m.kind().Pos,
				"the CRD of %s is over the 3 MiB that the server takes in one request; nest less, or %s",
				m.kind().Name, m.HowToShrink)
		}
		for _, refused := range m.refusalsAbout(aboutKind) {
			if !repeatsAnother(refused) {
				explainKind(r, refused)
			}
		}
		for _, refused := range m.refusalsAbout(aboutSchema) {
			explainSchema(r, refused)
		}
	},
}

func repeatsAnother(refused refusal) bool {
	crd := refused.version.CRD
	switch refused.rest {
	case "version":
		return true // it is a copy of the first version's name
	case "versions":
		return !crd.Main().Spec().Storage // that is bad-versions
	case "metadata.name":
		// Unless it is too long, the group or the plural in it is refused too.
		return refused.Type == field.ErrorTypeInvalid && len(crd.Object.Name) <= validation.DNS1123SubdomainMaxLength
	}
	return strings.HasPrefix(refused.rest, "status.")
}

func explainKind(r reporter, refused refusal) {
	kind := refused.version.Type
	pos := kind.Pos
	if m := markerBehind(refused.version, refused.rest); m != nil {
		pos = m.Pos
	}
	fix := cmp.Or(kindFixes[refused.rest], "correct the marker")
	// The server takes what all versions share for the whole CRD's, and then finds no schema for that.
	if refused.rest == "selectableFields" && strings.Contains(refused.Detail, "validations.schema") {
		r.reportf(pos, "the server refuses the same selectable fields in all versions of %s, since their schemas differ; "+
			"leave one out of one version, or list them there in another order", kind.Name)
		return
	}
	r.reportf(pos, "the server refuses the CRD of %s: %s: %s; %s", kind.Name, refused.rest, refused.cause(), fix)
}

var kindFixes = map[string]string{
	"name":                  "rename the package, or add +versionName",
	"versions":              "keep +kubebuilder:storageversion on one version",
	"preserveUnknownFields": "set the option to false, and mark the kind +kubebuilder:pruning:PreserveUnknownFields",
}

var (
	listEntry = regexp.MustCompile(`^(\w+)\[([0-9]+)\]`)
	// listMarkers add one entry each to a list of the version.
	listMarkers = map[string]*markers.Definition{
		"additionalPrinterColumns": markers.PrintColumn,
		"selectableFields":         markers.SelectableField,
	}
)

// markerBehind returns the marker that sets a path of the CRD, or nil.
func markerBehind(v *schema.Version, path string) *load.Marker {
	kind, ofAllVersions := v.Type, v.CRD.Markers()
	if match := listEntry.FindStringSubmatch(path); match != nil && listMarkers[match[1]] != nil {
		index, _ := strconv.Atoi(match[2])
		if candidates := kind.Markers.All(listMarkers[match[1]]); index < len(candidates) {
			return candidates[index]
		}
		return nil
	}
	switch {
	case strings.HasPrefix(path, "selectableFields"):
		return kind.Markers.Last(markers.SelectableField)
	case strings.HasPrefix(path, "subresources.scale") && v.Scale != nil:
		return v.Scale.Marker
	case strings.HasPrefix(path, "metadata."):
		return ofAllVersions.Last(markers.Metadata)
	case strings.HasPrefix(path, "names") || path == "scope":
		return namesMarker(v.CRD)
	case path == "group":
		return kind.Package.Markers.Winner(markers.GroupName)
	case path == "name":
		return kind.Package.Markers.Winner(markers.VersionName)
	case path == "versions":
		return ofAllVersions.Last(markers.StorageVersion)
	case path == "deprecationWarning":
		return kind.Markers.Winner(markers.DeprecatedVersion)
	}
	return nil
}

const (
	listTypeKeyword = "x-kubernetes-list-type"
	listKeysKeyword = "x-kubernetes-list-map-keys"
)

// keywordMarkers gives the ends of the names of the markers behind a keyword,
// where that is not the keyword itself.
var keywordMarkers = map[string][]string{
	"type":                                 {":Type", "Schemaless"},
	"items":                                {":Type"},
	listTypeKeyword:                        {"listType", "override"},
	listKeysKeyword:                        {"listMapKey", "listType", "override"},
	"x-kubernetes-map-type":                {"structType", "mapType", "override"},
	"x-kubernetes-embedded-resource":       {"EmbeddedResource"},
	"x-kubernetes-preserve-unknown-fields": {"PreserveUnknownFields"},
	"x-kubernetes-int-or-string":           {"XIntOrString"},
}

var keywordFixes = map[string]string{
	"default":       "change the default or the field's other markers",
	"uniqueItems":   "use +listType=set instead",
	"pattern":       "write the pattern in Go's RE2 syntax",
	"type":          "give the field +kubebuilder:validation:Type, or +kubebuilder:pruning:PreserveUnknownFields",
	"items":         "use a slice, or remove the Type marker",
	"allOf":         "keep the marker on either the field or its type",
	listTypeKeyword: "change the list type",
	listKeysKeyword: "name scalar fields of the elements with +listMapKey",

	"x-kubernetes-map-type": "use +structType on structs and +mapType on maps; elements of a set must be atomic",

	"x-kubernetes-embedded-resource":       "use it on an object, with +kubebuilder:pruning:PreserveUnknownFields",
	"x-kubernetes-preserve-unknown-fields": "remove the marker",
	"x-kubernetes-int-or-string":           "use intstr.IntOrString",
}

func explainSchema(r reporter, refused refusal) {
	n, keyword := refused.node, refused.keyword()
	subject := strings.TrimSpace(n.Path() + " " + keyword)
	fix := cmp.Or(keywordFixes[keyword], "correct the markers there")
	isListKey := strings.Contains(refused.Detail, listKeysKeyword) && n.IsProperty() && n.Parent.Parent != nil
	misfitsListType := strings.Contains(refused.Detail, listTypeKeyword) && keyword != listKeysKeyword

	var pos token.Position
	switch list := typedListAround(n); {
	case keyword == "":
		pos = n.Pos()
	case isListKey && len(n.Overrides) > 0:
		pos, subject = n.Overrides[len(n.Overrides)-1].Pos, "the list key "+n.Path()
		fix = "change the override, or add required=true to it"
	case isListKey:
		pos = n.Parent.Parent.Blame("listMapKey", "override")
		subject = "the list key " + n.Path()
		fix = fmt.Sprintf("mark %s +required or give it +kubebuilder:default; "+
			"for an imported type, use +crdsmith:override:listMapKeys=%s", n.Field.Name, n.Name)
	case misfitsListType && list != nil:
		pos = list.Blame("listType", "listMapKey", "override")
		fix = "use +listType=map for structs and +listType=set for scalars"
	case keyword == "uniqueItems" && holdsObjects(n):
		pos, fix = n.Blame(keyword), "use +listType=map instead, with a +listMapKey for each field that identifies an element"
	case keyword == "default" && load.IsNamed(n.GoType(), "time", "Duration"):
		pos, fix = n.Blame(keyword), useDuration
	// The server has three errors for this.
	case keyword == "default" && n.Schema.XIntOrString && isFraction(n.Schema.Default):
		r.reportf(n.Blame(keyword), "the server refuses %s: %s is neither a whole number nor a string; put it in quotes", subject, n.Schema.Default.Raw)
		return
	case keywordMarkers[keyword] != nil:
		pos = n.Blame(keywordMarkers[keyword]...)
	default:
		pos = n.Blame(keyword)
	}
	r.reportf(pos, "the server refuses %s: %s; %s", subject, refused.cause(), fix)
}

func isFraction(value *apiextensionsv1.JSON) bool {
	var number float64
	return value != nil && json.Unmarshal(value.Raw, &number) == nil && number != math.Trunc(number)
}

func holdsObjects(list *schema.Node) bool {
	items := list.Schema.Items
	return items != nil && items.Schema != nil && len(items.Schema.Properties) > 0
}

// typedListAround returns the nearest node at or above n that has a list type, or nil.
func typedListAround(n *schema.Node) *schema.Node {
	for n != nil && n.Schema.XListType == nil {
		n = n.Parent
	}
	return n
}
