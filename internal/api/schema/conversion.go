package schema

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/util/webhook"

	"github.com/crdsmith/crdsmith/markers"
)

// ConversionWebhook is where the server has objects converted.
type ConversionWebhook struct {
	Service   string `key:"service" required:"" help:"The name of the webhook's Service."`
	Namespace string `key:"namespace" required:"" help:"The namespace of that Service."`
	Path      string `key:"path" help:"The path of the URL. The default is /convert, where controller-runtime serves it."`
	Port      *int   `key:"port" help:"The port of the Service. The default is 443."`
}

// URLPath returns the path with its default. A nil webhook has the default too.
func (w *ConversionWebhook) URLPath() string {
	return cmp.Or(cmp.Or(w, &ConversionWebhook{}).Path, "/convert")
}

func (w *ConversionWebhook) port() int32 { return int32(*cmp.Or(w.Port, new(443))) }

func (w *ConversionWebhook) check() error {
	if w == nil {
		return nil
	}
	for _, name := range []string{w.Service, w.Namespace} {
		if len(validation.IsDNS1123Label(name)) > 0 {
			return fmt.Errorf("%q cannot be the name of a Service or namespace; use lower-case letters, digits and dashes", name)
		}
	}
	if w.Port != nil && len(validation.IsValidPortNum(*w.Port)) > 0 {
		return errors.New("the port must be from 1 to 65535")
	}
	errs := webhook.ValidateWebhookService(field.NewPath(""), w.Namespace, w.Service, new(w.URLPath()), w.port())
	if len(errs) > 0 {
		return fmt.Errorf("the server refuses the path %q: %s", w.Path, errs[0].Detail)
	}
	return nil
}

// applyTo sets spec.conversion on a CRD that has conversion code, or versions that differ. Such versions need no
// conversion code that crdsmith can see: a converter may live in any package or module, and without
// spec.conversion the server would empty the objects in silence.
func (w *ConversionWebhook) applyTo(c *CRD) {
	if w == nil || len(c.Versions) < 2 || !c.HasConversionCode() && !c.hasVersionsThatDiffer() {
		return
	}
	service := &apiextensionsv1.ServiceReference{
		Name: w.Service, Namespace: w.Namespace, Path: new(w.URLPath()), Port: new(w.port()),
	}
	c.Object.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
		Strategy: apiextensionsv1.WebhookConverter,
		Webhook: &apiextensionsv1.WebhookConversion{
			ClientConfig:             &apiextensionsv1.WebhookClientConfig{Service: service},
			ConversionReviewVersions: []string{"v1"},
		},
	}
}

// Hub returns the version with +crdsmith:conversion:hub, or nil. A feature gate may have taken it out of the CRD.
func (c *CRD) Hub() *Version { return c.Versions[0].hub }

// WithGatedVersions returns all versions of the kind, also those that a feature gate keeps out of the CRD.
func (c *CRD) WithGatedVersions() []*Version { return c.Versions[0].siblings }

func (c *CRD) findHub() {
	var hub *Version
	for _, v := range c.Versions {
		if hub == nil && v.Type.Markers.Has(markers.ConversionHub) {
			hub = v
		}
	}
	for _, v := range c.Versions {
		v.hub, v.siblings = hub, c.Versions
	}
}

// HasConversionCode reports whether the kind has a hub, controller-runtime's ConvertTo, or conversion-gen's tag or
// functions.
func (c *CRD) HasConversionCode() bool {
	for _, v := range c.Versions {
		if c.hasTagForOtherVersion(v) {
			return true
		}
		for name := range v.Type.Package.Declared {
			isFunction := strings.HasPrefix(name, "Convert_") && strings.Contains(name, "_"+v.Type.Name+"_To_")
			if isFunction || name == v.Type.Name+".ConvertTo" {
				return true
			}
		}
	}
	return c.Hub() != nil
}

// hasTagForOtherVersion also counts a peer that is an internal version, through which all others convert.
func (c *CRD) hasTagForOtherVersion(v *Version) bool {
	if v.Type.Markers.TurnsOff(markers.ConversionGen) {
		return false
	}
	for _, tag := range v.Type.Package.Markers.All(markers.ConversionGen) {
		for _, other := range c.Versions {
			namesOther := other.Type.Package.Path == tag.Tag()
			sharesPeer := tag.Tag() != "false" && other.Type.Package.Markers.Tag(markers.ConversionGen) == tag.Tag()
			if other != v && (namesOther || sharesPeer) {
				return true
			}
		}
	}
	return false
}
