// Package helm generates CRDs, roles and webhook configurations as templates in the user's chart.
//
// Each starts from what the plain generator has made. Only the lines that depend on the release
// are template actions, so a rendered CRD has the plain one's schema. Those lines come from
// parts.tmpl, and the user's helm-templates can replace them.
package helm

import (
	_ "embed"
	"fmt"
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
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/overlay"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Generator writes into one folder of the chart.
var Generator = &gen.Generator{
	Name:     "helm",
	Doc:      "CRDs, roles and webhook configurations as [templates](helm.md) in your chart.",
	Requires: []*gen.Generator{crd.Generator, rbac.Generator, webhook.Generator},
	Markers:  slices.Concat(crd.Generator.Markers, rbac.Generator.Markers, webhook.Generator.Markers),
	Options:  options{Dir: "chart", Objects: allSorts},
	Schemas:  crd.Generator.Schemas,

	RolePlaceKeys: []string{"helm-dir"},
	Outputs:       outputs,
	Run:           run,
}

func outputs(t *gen.Target) []output.Destination {
	dir := config.Get[options](t.Config).Dir
	all := []output.Destination{{Dir: filepath.Join(dir, ownFolder), Files: "*", Recognizes: output.HasNotice}}
	// _helpers.tpl is made from the sources of every template. It must not keep a source that the roles have given
	// up.
	for _, name := range []string{rolesFile, helpersFile} {
		out := output.OneFile(filepath.Join(dir, name))
		out.IsRole, out.NameKey, out.IsCommon = true, gen.RoleNameKey, name == helpersFile
		all = append(all, out)
	}
	return all
}

type options struct {
	Dir            string   `key:"helm-dir" flag:"DIR" is:"output" help:"Folder with the Chart.yaml of your chart."`
	DependencyCRDs bool     `key:"helm-dependency-crds" help:"The chart also gets the CRDs of kinds from other people's modules."`
	Objects        []string `key:"helm-objects" help:"What the chart gets: any of crds, roles, bindings and webhooks."`
	Templates      string   `key:"helm-templates" is:"template" help:"File with Go templates that replace parts of the chart's files, such as names and labels."`
}

var allSorts = []string{crdSort, roleSort, bindingSort, webhookSort}

// Check returns what is wrong with the value of one key.
func (o options) Check(key string) error {
	for _, sort := range o.Objects {
		if key == "helm-objects" && !slices.Contains(allSorts, sort) {
			return fmt.Errorf("unknown sort of object %q; %s", sort, suggest.Hint(sort, allSorts))
		}
	}
	return nil
}

func (o options) writes(sort string) bool { return slices.Contains(o.Objects, sort) }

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
	disk  folder
	parts *overlay.Templates
	jobs  []output.Job
}

func run(pass *gen.Pass) error {
	o := config.Get[options](pass.Config)
	c := &chart{Pass: pass, options: o, disk: folder{pass.Inspect(o.Dir)}}
	if !c.disk.has("Chart.yaml") {
		return diag.New(diag.BadConfig, token.Position{Filename: o.Dir},
			"there is no Chart.yaml here; set helm-dir to the folder of your chart, or make one with helm create")
	}
	if c.parts = parseParts(pass, o.Templates); c.parts == nil {
		return nil
	}
	existing := c.existingFiles()

	var plainRoles, plainWebhooks []output.Job
	if o.writes(crdSort) {
		c.addCRDs(existing)
	}
	if o.writes(roleSort) || o.writes(bindingSort) {
		plainRoles = pass.JobsOf(rbac.Generator)
	}
	if o.writes(webhookSort) {
		plainWebhooks = pass.JobsOf(webhook.Generator)
	}
	roles := addAll(c, path.Base(rolesFile), plainRoles, c.rolesTemplate)
	webhooks := addAll(c, "webhooks.yaml", plainWebhooks, c.webhooksTemplate)
	if len(c.jobs) == 0 {
		return nil
	}

	objects := c.jobs
	values := c.defaultValues()
	// The helpers are the only file that depends on all the others.
	c.add(helpersFile, output.SourcesOf(objects), func() (string, error) {
		c.checkSize(objects)
		if !isOff(values.NamespaceInNames) && !c.parts.Replaces("name") {
			c.reportWrongNames(clusterNames(roles, webhooks), existing)
		}
		return helpers, nil
	})
	pass.Emit(c.jobs...)
	return nil
}

func (c *chart) addCRDs(existing []existingFile) {
	manifests := c.withoutDependencies(c.ManifestsOf(crd.Generator))
	c.reportDuplicates(manifests, existing)
	conversion := config.Get[schema.Options](c.Config).ConversionWebhook
	for _, m := range manifests {
		c.add(crdFile(m), m.Sources, func() (string, error) { return c.crdTemplate(m, conversion) })
		if m.Policies != nil {
			c.add(path.Join(ownFolder, m.Stem+".policy.yaml"), m.Sources, func() (string, error) { return c.policiesTemplate(m) })
		}
	}
}

// crdFile returns the place of a CRD's template in the chart.
func crdFile(m gen.Manifest) string { return path.Join(ownFolder, m.Stem+".yaml") }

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
