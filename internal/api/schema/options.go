package schema

import (
	"fmt"
	"slices"
	"strings"

	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// Options are the settings that change a CRD.
type Options struct {
	Coverage

	AllowDangerousTypes      bool `key:"allow-dangerous-types" flag:"" help:"Allow float32 and float64 fields."`
	MaxDescLen               *int `key:"max-desc-len" flag:"N" help:"Cut CRD descriptions to about this many bytes; 0 drops them."`
	DropImportedDescriptions bool `key:"drop-imported-descriptions" flag:"" help:"Drop the CRD descriptions that come from other modules' types, such as corev1.PodSpec."`
	EmbeddedObjectMeta       bool `key:"embedded-object-meta" flag:"" help:"Keep the name, namespace, labels, annotations and finalizers of an embedded ObjectMeta."`
	GoBounds                 bool `key:"go-bounds" flag:"" help:"The schema refuses what the Go type cannot decode, such as the Duration 1d."`

	FeatureGates []string   `key:"feature-gates" flag:"LIST" help:"The gates that are on. What another gates is left out of the CRDs."`
	Overrides    []Override `key:"overrides" help:"Changes to the schemas of kinds. Each has a kind, an optional version, and the arguments of +crdsmith:override with a path from the root."`

	Labels      map[string]string `key:"crd-labels" help:"Labels for every CRD. Those of a kind's markers win."`
	Annotations map[string]string `key:"crd-annotations" help:"Annotations for every CRD. Those of a kind's markers win."`

	ConversionWebhook *ConversionWebhook `key:"conversion-webhook" help:"Gives spec.conversion to the CRDs that have conversion code, or versions that differ. It has a service, a namespace, and an optional path and port."`

	IgnoreUnexportedFields bool  `key:"ignore-unexported-fields" help:"Leave unexported fields out of schemas."`
	OmitToolVersion        bool  `key:"omit-tool-version" help:"Leave out the controller-gen.kubebuilder.io/version annotation."`
	PreserveUnknownFields  *bool `key:"preserve-unknown-fields" help:"Write spec.preserveUnknownFields, to update CRDs that were created as v1beta1."`
}

// DefaultOptions differ from controller-gen's, which are the zero value, where those lose data.
var DefaultOptions = Options{EmbeddedObjectMeta: true, GoBounds: true}

// Check returns what is wrong with the value of one key.
func (o Options) Check(key string) error {
	switch key {
	case "conversion-webhook":
		return o.ConversionWebhook.check()
	case "kinds":
		return CheckPatterns(o.Kinds)
	case "exclude-kinds":
		return CheckPatterns(o.ExcludeKinds)
	}
	errs := map[string]field.ErrorList{
		"crd-labels":      metav1validation.ValidateLabels(o.Labels, nil),
		"crd-annotations": apivalidation.ValidateAnnotations(o.Annotations, nil),
	}[key]
	if len(errs) == 0 {
		return nil
	}
	first := slices.MinFunc(errs, func(a, b *field.Error) int { return strings.Compare(a.Error(), b.Error()) })
	return fmt.Errorf("the server refuses %q: %s", first.BadValue, first.Detail)
}

// HowToShrink returns the advice for a CRD that is too large. It names no setting that can do no more.
func (o Options) HowToShrink() string {
	switch {
	case o.MaxDescLen != nil && *o.MaxDescLen == 0:
		return "mark its largest fields +kubebuilder:validation:Schemaless and +kubebuilder:pruning:PreserveUnknownFields"
	case o.MaxDescLen != nil:
		return "set max-desc-len to 0 in crdsmith.yaml"
	case o.DropImportedDescriptions:
		return "set max-desc-len in crdsmith.yaml"
	}
	return "set drop-imported-descriptions or max-desc-len in crdsmith.yaml"
}
