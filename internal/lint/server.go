package lint

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// validate runs the server's own checks for a new CRD.
func validate(ctx context.Context, c *schema.CRD, report *diag.List) {
	// Defaulting and conversion change nothing below these copies.
	object := *c.Object
	object.Spec.Versions = slices.Clone(object.Spec.Versions)
	apiextensionsv1.SetDefaults_CustomResourceDefinition(&object)
	var internal apiextensions.CustomResourceDefinition
	if err := apiextensionsv1.Convert_v1_CustomResourceDefinition_To_apiextensions_CustomResourceDefinition(&object, &internal, nil); err != nil {
		report.Addf(diag.InvalidCRD, c.Main().Type.Pos, "the server cannot decode the CRD: %v; correct its defaults and enums", err)
		return
	}
	refusals := validation.ValidateCustomResourceDefinition(ctx, &internal)
	r := refusal{crd: c, report: report, costly: map[string]bool{}}
	for _, r.Error = range refusals {
		r.explain()
	}
}

// refusal is one of the server's errors, on its way back to a line of Go.
type refusal struct {
	*field.Error
	crd    *schema.CRD
	report *diag.List
	// costly holds the rules whose cost has been reported.
	costly map[string]bool
}

var versionPath = regexp.MustCompile(`^spec\.(?:versions\[([0-9]+)\]\.?)?`)

func (r refusal) explain() {
	version, path := r.crd.Main(), r.Field
	if match := versionPath.FindStringSubmatch(path); match != nil {
		// What all versions share is validated once, without an index.
		if index, err := strconv.Atoi(match[1]); err == nil {
			version = r.crd.Versions[index]
		}
		path = path[len(match[0]):]
	}
	if _, inSchema, found := strings.Cut(path, "openAPIV3Schema"); found {
		r.explainSchema(descend(version.Root, inSchema))
	} else {
		r.explainKind(version, path)
	}
}

// descend follows a path such as .properties[spec].items.default, and returns
// the node and the keyword that remains.
func descend(n *schema.Node, path string) (*schema.Node, string) {
	for _, child := range n.Children {
		steps := []string{".properties[" + child.Name + "]"}
		if child.Name == schema.Element {
			steps = []string{".items", ".additionalProperties"}
		}
		for _, step := range steps {
			if rest, found := strings.CutPrefix(path, step); found {
				return descend(child, rest)
			}
		}
	}
	return n, strings.TrimPrefix(path, ".")
}

func (r refusal) cause() string {
	cause := cmp.Or(strings.TrimPrefix(strings.TrimSpace(r.Detail), "in body "), r.Type.String())
	if value, _ := r.BadValue.(string); value != "" && !strings.Contains(cause, value) {
		return strconv.Quote(value) + ": " + cause
	}
	return cause
}

var indexed = regexp.MustCompile(`^(additionalPrinterColumns|selectableFields)\[([0-9]+)\]`)

func (r refusal) explainKind(v *schema.Version, path string) {
	kind, all := v.Type, r.crd.Markers()
	var blamed *load.Marker
	fix := "correct the marker"
	switch match := indexed.FindStringSubmatch(path); {
	case strings.Contains(path, apiextensionsv1.KubeAPIApprovedAnnotation) && r.Type == field.ErrorTypeRequired:
		r.report.Addf(diag.APIApproval, kind.Pos, "the server refuses %s until it has the annotation %s; add it with +kubebuilder:metadata:annotations, or when you deploy",
			r.crd.Object.Name, apiextensionsv1.KubeAPIApprovedAnnotation)
		return
	case strings.HasPrefix(path, "status.") || path == "version" || path == "versions" && !r.crd.Main().Spec().Storage:
		return // each repeats another finding
	case path == "metadata.name" && r.Type == field.ErrorTypeInvalid && len(r.crd.Object.Name) <= 253:
		return // the group or the plural is reported
	case match != nil:
		index, _ := strconv.Atoi(match[2])
		name := map[string]string{"additionalPrinterColumns": vocab.PrintColumn, "selectableFields": "kubebuilder:selectablefield"}[match[1]]
		if candidates := kind.Markers.All(name); index < len(candidates) {
			blamed = candidates[index]
		}
	case strings.HasPrefix(path, "selectableFields"):
		blamed = kind.Markers.Last("kubebuilder:selectablefield")
	case strings.HasPrefix(path, "subresources.scale") && v.Scale != nil:
		blamed = v.Scale.Marker
	case strings.HasPrefix(path, "metadata."):
		blamed = all.Last("kubebuilder:metadata")
	case strings.HasPrefix(path, "names") || path == "scope":
		blamed = all.Last(vocab.KubebuilderResource, vocab.ResourceName)
	case path == "group":
		blamed = kind.Package.Markers.First(vocab.GroupName)
	case path == "name":
		blamed, fix = kind.Package.Markers.First(vocab.VersionName), "rename the package, or add +versionName"
	case path == "versions":
		blamed, fix = all.Last(vocab.StorageVersion), "keep +kubebuilder:storageversion on one version"
	case path == "deprecationWarning":
		blamed = kind.Markers.Last("kubebuilder:deprecatedversion")
	}
	pos := kind.Pos
	if blamed != nil {
		pos = blamed.Pos
	}
	r.report.Addf(diag.InvalidCRD, pos, "the server refuses the CRD of %s: %s: %s; %s", kind.Name, path, r.cause(), fix)
}

// keywordMarkers gives the ends of the names of the markers behind a keyword,
// where that is not the keyword itself, and what to do.
var keywordMarkers = map[string]struct {
	markers []string
	fix     string
}{
	"default":                              {[]string{"default"}, "change the default or the field's other markers"},
	"uniqueItems":                          {[]string{"UniqueItems"}, "use +listType=set instead"},
	"pattern":                              {[]string{"Pattern"}, "write the pattern in Go's RE2 syntax"},
	"type":                                 {[]string{":Type", "Schemaless"}, "give the field +kubebuilder:validation:Type, or +kubebuilder:pruning:PreserveUnknownFields"},
	"items":                                {[]string{":Type"}, "use a slice, or remove the Type marker"},
	"x-kubernetes-list-type":               {[]string{"listType", "override"}, "change the list type"},
	"x-kubernetes-list-map-keys":           {[]string{"listMapKey", "listType", "override"}, "name scalar fields of the elements with +listMapKey"},
	"x-kubernetes-map-type":                {[]string{"structType", "mapType", "override"}, "use +structType on structs and +mapType on maps; elements of a set must be atomic"},
	"x-kubernetes-embedded-resource":       {[]string{"EmbeddedResource"}, "use it on an object, with +kubebuilder:pruning:PreserveUnknownFields"},
	"x-kubernetes-preserve-unknown-fields": {[]string{"PreserveUnknownFields"}, "remove the marker"},
	"x-kubernetes-int-or-string":           {[]string{"XIntOrString"}, "use intstr.IntOrString"},
	"allOf":                                {nil, "keep the marker on either the field or its type"},
}

func (r refusal) explainSchema(n *schema.Node, rest string) {
	keyword := rest[:strings.IndexAny(rest+".", ".[")]
	if keyword == "x-kubernetes-validations" || strings.Contains(r.Detail, "x-kubernetes-validations estimated") {
		r.explainRule(n, rest)
		return
	}
	if n.Recursive && !n.PreservesUnknown() {
		reportRecursive(n, r.report)
		return
	}
	known, isKnown := keywordMarkers[keyword]
	if !isKnown {
		known.markers, known.fix = []string{keyword}, "correct the markers there"
	}
	pos, subject := blame(n, known.markers...), strings.TrimPrefix(n.Path()+" "+keyword, " ")
	switch {
	case keyword == "":
		pos = n.Pos()
	case strings.Contains(r.Detail, "x-kubernetes-list-map-keys") && n.IsProperty() && n.Parent.Parent != nil:
		pos = blame(n.Parent.Parent, "listMapKey", "override")
		subject, known.fix = "the list key "+n.Path(), "mark "+n.Field.Name+" +required or give it +kubebuilder:default; for an imported type, use +crdsmith:override:listMapKeys="+n.Name
	case strings.Contains(r.Detail, "x-kubernetes-list-type") && keyword != "x-kubernetes-list-map-keys":
		for list := n; list != nil; list = list.Parent {
			if list.Schema.XListType != nil {
				pos = blame(list, "listType", "listMapKey", "override")
				known.fix = "use +listType=map for structs and +listType=set for scalars"
				break
			}
		}
	}
	r.report.Addf(diag.InvalidCRD, pos, "the server refuses %s: %s; %s", strings.TrimSpace(subject), r.cause(), known.fix)
}
