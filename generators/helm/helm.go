// Package helm generates CRDs, roles and webhook configurations as templates in the user's chart.
//
// Each starts from what the plain generator has made. Only the lines that depend on the release
// are template actions, so a rendered CRD has the plain one's schema.
package helm

import (
	_ "embed"
	"go/token"
	"path"
	"path/filepath"
	"slices"
	"sync"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/generators/webhook"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Generator writes into one folder of the chart.
var Generator = &gen.Generator{
	Name:     "helm",
	Doc:      "CRDs, roles and webhook configurations as [templates](shipping.md#helm) in your chart.",
	Requires: []*gen.Generator{crd.Generator, rbac.Generator, webhook.Generator},
	Markers:  slices.Concat(crd.Generator.Markers, rbac.Generator.Markers, webhook.Generator.Markers),
	Options:  options{Dir: "chart"},
	Schemas:  crd.Generator.Schemas,

	RolePlaceKeys: []string{"helm-dir"},
	Outputs:       outputs,
	Run:           run,
}

func outputs(t *gen.Target) []output.Destination {
	dir := config.Get[options](t.Config).Dir
	all := []output.Destination{{Dir: filepath.Join(dir, ownFolder), Files: "*", Recognizes: output.HasNotice}}
	// The helpers come from the sources of every template, and must not hold on to one that the roles give up.
	for _, name := range []string{rolesFile, helpersFile} {
		out := output.OneFile(filepath.Join(dir, name))
		out.IsRole, out.NameKey = true, gen.RoleNameKey
		all = append(all, out)
	}
	return all
}

type options struct {
	Dir            string `key:"helm-dir" flag:"DIR" is:"output" help:"Folder with the Chart.yaml of your chart."`
	DependencyCRDs bool   `key:"helm-dependency-crds" help:"The chart also gets the CRDs of kinds from other people's modules."`
}

// The places of the generated files in a chart.
const (
	ownFolder   = "templates/crdsmith"
	rolesFile   = ownFolder + "/roles.yaml"
	helpersFile = ownFolder + "/_helpers.tpl"
)

//go:embed helpers.tpl
var helpers string

// chart collects the templates of one run.
type chart struct {
	*gen.Pass
	options options
	// disk is the chart as the run finds it.
	disk folder
	jobs []output.Job
}

func run(pass *gen.Pass) error {
	o := config.Get[options](pass.Config)
	c := &chart{Pass: pass, options: o, disk: folder{pass.Inspect(o.Dir)}}
	if !c.disk.has("Chart.yaml") {
		return diag.New(diag.BadConfig, token.Position{Filename: o.Dir},
			"there is no Chart.yaml here; set helm-dir to the folder of your chart, or make one with helm create")
	}
	existing := c.existingFiles()

	manifests := c.withoutDependencies(pass.ManifestsOf(crd.Generator))
	c.reportDuplicates(manifests, existing)
	conversion := config.Get[schema.Options](pass.Config).ConversionWebhook
	for _, m := range manifests {
		c.add(crdFile(m), m.Sources, func() (string, error) { return crdTemplate(m, conversion) })
		if m.Policies != nil {
			name := path.Join(ownFolder, filepath.Base(m.Policies.Path))
			c.add(name, m.Sources, func() (string, error) { return policiesTemplate(m) })
		}
	}
	roles := addAll(c, path.Base(rolesFile), pass.JobsOf(rbac.Generator), c.rolesTemplate)
	webhooks := addAll(c, "webhooks.yaml", pass.JobsOf(webhook.Generator), webhooksTemplate)
	if len(c.jobs) == 0 {
		return nil
	}

	objects := c.jobs
	values := c.defaultValues()
	// It is the one file that depends on all others.
	c.add(helpersFile, output.SourcesOf(objects), func() (string, error) {
		c.checkSize(objects)
		if !isOff(values.NamespaceInNames) {
			c.reportWrongNames(clusterNames(roles, webhooks), existing)
		}
		return helpers, nil
	})
	pass.Emit(c.jobs...)
	return nil
}

// crdFile returns the place of a CRD's template in the chart.
func crdFile(m gen.Manifest) string { return path.Join(ownFolder, filepath.Base(m.Path)) }

// pathOf returns the path on the disk of a place in the chart.
func (c *chart) pathOf(name string) string { return filepath.Join(c.options.Dir, name) }

func (c *chart) add(name string, sources []string, template func() (string, error)) {
	render := sync.OnceValues(func() ([]byte, error) {
		text, err := template()
		if err != nil {
			return nil, err
		}
		return []byte("{{- /* " + output.GeneratedNotice + " */}}\n" + text), nil
	})
	c.jobs = append(c.jobs, output.Job{Path: c.pathOf(name), Sources: sources, Render: render})
}

// decoded returns the objects of some plain files. It does the work when it is first called.
type decoded[T rbacv1.Role | webhookConfiguration] func() ([]T, error)

// addAll makes one template of the objects in some plain files.
func addAll[T rbacv1.Role | webhookConfiguration](c *chart, name string, plain []output.Job, template func([]T) (string, error)) decoded[T] {
	decode := sync.OnceValues(func() ([]T, error) { return decodeAll[T](plain) })
	if len(plain) == 0 {
		return decode
	}
	c.add(path.Join(ownFolder, name), output.SourcesOf(plain), func() (string, error) {
		objects, err := decode()
		if err != nil {
			return "", err
		}
		return template(objects)
	})
	return decode
}
