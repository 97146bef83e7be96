package ctools

import (
	"errors"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"golang.org/x/tools/go/packages"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-tools/pkg/crd"
	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/loader"
	"sigs.k8s.io/controller-tools/pkg/markers"
)

// The functions here let the value of one of controller-tools' markers do its work.

// Priority orders the markers of one declaration, the lowest first. A Type marker goes before all
// others, where controller-gen leaves some of that to chance.
func Priority(value any) int {
	switch value := value.(type) {
	case crdmarkers.Type:
		return int(crdmarkers.ApplyPriorityFirst)
	case crdmarkers.ApplyPriorityMarker:
		return int(value.ApplyPriority())
	}
	return int(crdmarkers.ApplyPriorityDefault)
}

// EditsSchema reports whether a marker's value is one for ApplyToSchema.
func EditsSchema(value any) bool {
	_, isSchemaMarker := value.(crd.SchemaMarker)
	return isSchemaMarker
}

// ApplyToSchema sets the keyword of a marker that stands on a node of a package.
func ApplyToSchema(value any, schema *apiextensionsv1.JSONSchemaProps, pkg *packages.Package, node ast.Node) (err error) {
	// +k8s:enum reads the constants of its type, and panics on one that repeats the line above it.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("controller-tools fails on it (%v)", cause)
		}
	}()
	context := &crdmarkers.SchemaContext{Package: &loader.Package{Package: pkg}}
	if spec, isType := node.(*ast.TypeSpec); isType {
		context.TypeInfo = &markers.TypeInfo{Name: spec.Name.Name, RawSpec: spec}
	} else if _, isEnum := value.(crdmarkers.K8sEnum); isEnum {
		value = crdmarkers.K8sEnumField{}
	}
	if schema.Type == "array" {
		value = withListFromJSON(value)
	}
	if err := value.(crd.SchemaMarker).ApplyToSchema(context, schema); err != nil {
		return errors.New(strings.TrimSuffix(err.Error(), foundNoType))
	}
	return nil
}

// withListFromJSON reads the default of a list that is written in JSON's brackets. controller-tools takes
// that for a string, and writes a CRD that the server refuses.
func withListFromJSON(value any) any {
	var stated any
	switch marker := value.(type) {
	case crdmarkers.Default:
		stated = marker.Value
	case crdmarkers.KubernetesDefault:
		stated = marker.Value
	}
	if text, isText := stated.(string); isText && listIn(text) != nil {
		return crdmarkers.Default{Value: listIn(text)}
	}
	return value
}

// DefaultListIn returns the value of a default marker whose list is in JSON's brackets, or nil.
// controller-tools cannot read such a list if it has a comma.
func DefaultListIn(marker string) any {
	if _, text, _ := strings.Cut(marker, "="); listIn(text) != nil {
		return crdmarkers.Default{Value: listIn(text)}
	}
	return nil
}

func listIn(text string) (list []any) {
	if utiljson.Unmarshal([]byte(text), &list) != nil {
		return nil
	}
	return list
}

// TruncateDescriptions does what controller-gen's maxDescLen does.
func TruncateDescriptions(root *apiextensionsv1.JSONSchemaProps, length int) {
	crd.TruncateDescription(root, length)
}

// ApplyToCRD applies the value of a marker on one version of a kind. It does
// nothing for a marker that is not about the CRD.
func ApplyToCRD(value any, object *apiextensionsv1.CustomResourceDefinition, version string) error {
	if metadata, isMetadata := value.(crdmarkers.Metadata); isMetadata {
		// controller-tools panics on an entry without an equals sign.
		lacksValue := func(entry string) bool { return !strings.Contains(entry, "=") }
		if slices.ContainsFunc(slices.Concat(metadata.Labels, metadata.Annotations), lacksValue) {
			return errors.New(`an entry has no value; write each as "key=value"`)
		}
	}
	switch marker := value.(type) {
	case crd.SpecMarker:
		return marker.ApplyToCRD(&object.Spec, version)
	case crd.Marker:
		return marker.ApplyToCRD(object, version)
	}
	return nil
}
