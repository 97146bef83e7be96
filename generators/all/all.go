// Package all lists the generators.
//
// The pipeline names no generator, and runs those that it is given. So this list is the one place
// where a new generator has to be added.
package all

import (
	"github.com/crdsmith/crdsmith/generators/applyconfig"
	"github.com/crdsmith/crdsmith/generators/clientset"
	"github.com/crdsmith/crdsmith/generators/conversion"
	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/generators/ctrlclient"
	"github.com/crdsmith/crdsmith/generators/deepcopy"
	"github.com/crdsmith/crdsmith/generators/defaulter"
	"github.com/crdsmith/crdsmith/generators/docs"
	"github.com/crdsmith/crdsmith/generators/embed"
	"github.com/crdsmith/crdsmith/generators/fake"
	"github.com/crdsmith/crdsmith/generators/helm"
	"github.com/crdsmith/crdsmith/generators/informer"
	"github.com/crdsmith/crdsmith/generators/jsonschema"
	"github.com/crdsmith/crdsmith/generators/kustomization"
	"github.com/crdsmith/crdsmith/generators/lister"
	"github.com/crdsmith/crdsmith/generators/openapi"
	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/generators/register"
	"github.com/crdsmith/crdsmith/generators/validation"
	"github.com/crdsmith/crdsmith/generators/webhook"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
)

// Generators lists the generators in the order of the manual, which is also the order in which they run.
// gen.Generator is an internal type, so this list is not part of crdsmith's Go API.
var Generators = []*gen.Generator{
	crd.Generator,
	deepcopy.Generator,
	rbac.Generator,
	webhook.Generator,
	clientset.Generator,
	fake.Generator,
	applyconfig.Generator,
	lister.Generator,
	informer.Generator,
	ctrlclient.Generator,
	validation.Generator,
	conversion.Generator,
	defaulter.Generator,
	register.Generator,
	openapi.Generator,
	docs.Generator,
	jsonschema.Generator,
	helm.Generator,
	kustomization.Generator,
	embed.Generator,
}
