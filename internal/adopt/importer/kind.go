package importer

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/markers"
)

// declareKind adds a kind's own type. The markers for its root stand on TypeMeta, since an override needs a field.
func (p *goPackage) declareKind(k *kind, root *shape) error {
	for _, child := range root.children {
		if err := p.declare(child); err != nil {
			return err
		}
	}
	comment := commentFor(root.schema.Description).text
	// gofmt may change a type's comment, so the description is read back from a first attempt.
	attempt, err := newDeclaration(comment + "type T struct{}")
	if err != nil {
		return err
	}
	given := root.givenByFields()
	given.Description = attempt.description
	p.addIdentity(&given)
	rules, given := p.rootRules(given, root.schema)

	embedded := commentLines(overridesFor(given, *root.schema)) +
		"metav1.TypeMeta `json:\",inline\"`\nmetav1.ObjectMeta `json:\"metadata,omitempty\"`\n"
	text := commentLines(append(k.markers(root.schema), rules...)) + "\n" + comment + p.structText(root, k.goName, embedded, newNames(kindNames...))
	p.declarations[k.goName], err = newDeclaration(text)
	if err != nil {
		delete(p.declarations, k.goName)
	}
	return err
}

// addIdentity adds the fields that TypeMeta and ObjectMeta give a kind's schema.
func (p *goPackage) addIdentity(given *props) {
	// Without the module's own TypeMeta, this makes the override state both descriptions.
	unknown := props{Type: "string", Description: "\x00"}
	given.Properties = maps.Clone(given.Properties)
	if given.Properties == nil {
		given.Properties = map[string]props{}
	}
	for _, name := range []string{"apiVersion", "kind"} {
		given.Properties[name] = unknown
		if field, isKnown := p.known.typeMeta[name]; isKnown {
			given.Properties[name] = field
		}
	}
	given.Properties["metadata"] = props{Type: "object"}
}

// rootRules returns the markers for the CEL rules of a kind's root, and the schema with those rules.
func (p *goPackage) rootRules(given props, wanted *props) ([]string, props) {
	onlyRules := given
	onlyRules.XValidations = wanted.XValidations
	return p.markersFor(given, &onlyRules, "")
}

// kindNames are the fields and methods that a kind has beside those of its schema. A field Items would make it a list.
var kindNames = func() []string {
	all := slices.Concat(structNames, []string{"TypeMeta", "ObjectMeta", "DeepCopyObject", "Items", "TypeMetaApplyConfiguration", "ObjectMetaApplyConfiguration"})
	for _, embedded := range []reflect.Type{reflect.TypeFor[metav1.TypeMeta](), reflect.TypeFor[metav1.ObjectMeta]()} {
		for field := range embedded.Fields() {
			all = append(all, field.Name, "With"+field.Name, "Get"+field.Name)
		}
		for method := range reflect.PointerTo(embedded).Methods() {
			all = append(all, method.Name)
		}
	}
	return all
}()

func (k *kind) hasStatusSubresource() bool {
	return k.version.Subresources != nil && k.version.Subresources.Status != nil
}

// markers returns the markers about the CRD, and about this version of the CRD.
func (k *kind) markers(root *props) []string {
	lines := []string{k.resourceMarker(root), k.importedMarker()}
	add := func(isNeeded bool, line string) {
		if isNeeded {
			lines = append(lines, "+kubebuilder:"+line)
		}
	}
	v, subresources := k.version, cmp.Or(k.version.Subresources, &apiextensionsv1.CustomResourceSubresources{})
	add(k.hasStatusSubresource(), "subresource:status")
	if scale := subresources.Scale; scale != nil {
		add(true, "subresource:scale:specpath="+strconv.Quote(scale.SpecReplicasPath)+",statuspath="+strconv.Quote(scale.StatusReplicasPath)+
			optionalArgument("selectorpath", scale.LabelSelectorPath))
	}
	add(v.Storage && len(k.crd.Spec.Versions) > 1, "storageversion")
	add(!v.Served, "unservedversion")
	add(v.Deprecated, "deprecatedversion"+strings.Replace(optionalArgument("warning", v.DeprecationWarning), ",", ":", 1))
	for _, column := range v.AdditionalPrinterColumns {
		add(true, columnMarker(column))
	}
	for _, field := range v.SelectableFields {
		add(true, "selectablefield:JSONPath="+strconv.Quote(field.JSONPath))
	}
	for _, key := range slices.Sorted(maps.Keys(k.crd.Labels)) {
		add(true, "metadata:labels="+strconv.Quote(key+"="+k.crd.Labels[key]))
	}
	for _, key := range slices.Sorted(maps.Keys(k.crd.Annotations)) {
		// These two say how the CRD was made and applied, and nothing of the API.
		isOfAPI := key != ctools.VersionAnnotation && key != corev1.LastAppliedConfigAnnotation
		add(isOfAPI, "metadata:annotations="+strconv.Quote(key+"="+k.crd.Annotations[key]))
	}
	return lines
}

func (k *kind) resourceMarker(root *props) string {
	names := k.crd.Spec.Names
	line := "+" + markers.Resource.Name + ":plural=" + names.Plural
	if singular := cmp.Or(names.Singular, strings.ToLower(names.Kind)); singular != strings.ToLower(k.goName) {
		line += ",singular=" + singular
	}
	if k.crd.Spec.Scope == apiextensionsv1.ClusterScoped {
		line += ",scope=Cluster"
	}
	if len(names.ShortNames) > 0 {
		line += ",shortName=" + strings.Join(names.ShortNames, ";")
	}
	if len(names.Categories) > 0 {
		line += ",categories=" + strings.Join(names.Categories, ";")
	}
	_, hasStatusField := root.Properties["status"]
	if hasStatusField && !k.hasStatusSubresource() {
		line += ",status=false"
	}
	return line
}

// importedMarker states the parts of the spec that have no marker of their own.
func (k *kind) importedMarker() string {
	spec, rest := k.crd.Spec, patch{}
	listKind := cmp.Or(spec.Names.ListKind, spec.Names.Kind+"List")
	if spec.Names.Kind != k.goName || listKind != k.goName+"List" {
		rest["names"] = encode(map[string]string{"kind": spec.Names.Kind, "listKind": listKind})
	}
	if conversion := spec.Conversion.DeepCopy(); conversion != nil && conversion.Strategy != apiextensionsv1.NoneConverter {
		// Each cluster has a certificate of its own.
		if conversion.Webhook != nil && conversion.Webhook.ClientConfig != nil {
			conversion.Webhook.ClientConfig.CABundle = nil
		}
		rest["conversion"] = encode(conversion)
	}
	if spec.PreserveUnknownFields {
		rest["preserveUnknownFields"] = encode(true)
	}
	if len(rest) == 0 {
		return "+" + markers.Imported.Name
	}
	return "+" + markers.Imported.Name + ":spec=" + inBackticks(encode(rest))
}

func columnMarker(column apiextensionsv1.CustomResourceColumnDefinition) string {
	line := fmt.Sprintf("printcolumn:name=%q,type=%q,JSONPath=%q", column.Name, column.Type, column.JSONPath) +
		argument("description", column.Description) + argument("format", column.Format)
	if column.Priority != 0 {
		line += fmt.Sprint(",priority=", column.Priority)
	}
	return line
}

func optionalArgument(name string, text *string) string {
	if text == nil {
		return ""
	}
	return "," + name + "=" + strconv.Quote(*text)
}
