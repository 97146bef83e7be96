// Package helm generates CRDs, roles and webhook configurations as templates in the user's chart.
//
// Each starts from what the plain generator has made. Only the lines that depend on the release
// are template actions, so a rendered CRD has the plain one's schema.
package helm

import (
	_ "embed"
	"errors"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/generators/webhook"
	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/crdfile"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/manifest"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// Generator writes into one folder of the chart.
var Generator = &gen.Generator{
	Name:     "helm",
	Doc:      "CRDs, roles and webhook configurations as [templates](shipping.md#helm) in your chart.",
	Requires: []*gen.Generator{crd.Generator, rbac.Generator, webhook.Generator},
	Markers:  slices.Concat(crd.Generator.Markers, rbac.Generator.Markers, webhook.Generator.Markers),
	Options:  options{Dir: "chart"},
	Schemas:  crd.Generator.Schemas,
	Outputs: func(t *gen.Target) []gen.Output {
		return []gen.Output{{Dir: config.Get[options](t.Config).templates(), Files: "*", Recognizes: gen.HasNotice}}
	},
	Run: run,
}

type options struct {
	Dir string `key:"helm-dir" flag:"DIR" is:"output" help:"Folder with the Chart.yaml of your chart."`
}

func (o options) templates() string { return filepath.Join(o.Dir, "templates", "crdsmith") }

//go:embed helpers.tpl
var helpers string

// chart collects the templates of one run.
type chart struct {
	*gen.Pass
	dir  string
	jobs []output.Job
}

func run(pass *gen.Pass) error {
	o := config.Get[options](pass.Config)
	manifests := pass.ManifestsOf(crd.Generator)
	if err := checkChart(o.Dir, manifests); err != nil {
		return err
	}
	c := &chart{Pass: pass, dir: o.templates()}
	conversion := config.Get[schema.Options](pass.Config).ConversionWebhook
	for _, m := range manifests {
		c.add(filepath.Base(m.Path), m.Sources, func() (string, error) { return crdTemplate(m, conversion) })
	}
	c.addAll("roles.yaml", pass.JobsOf(rbac.Generator), c.rolesTemplate)
	c.addAll("webhooks.yaml", pass.JobsOf(webhook.Generator), webhooksTemplate)
	if len(c.jobs) == 0 {
		return nil
	}

	objects := c.jobs
	// It is the one file that depends on all others.
	c.add("_helpers.tpl", output.SourcesOf(objects), func() (string, error) {
		c.checkSize(objects)
		return helpers, nil
	})
	pass.Emit(c.jobs...)
	return nil
}

// checkChart returns its finding as an error, which is not cached: the cache does not know these files.
func checkChart(dir string, manifests []gen.Manifest) error {
	if _, err := os.Stat(filepath.Join(dir, "Chart.yaml")); errors.Is(err, fs.ErrNotExist) {
		return diag.New(diag.BadConfig, token.Position{Filename: dir},
			"there is no Chart.yaml here; set helm-dir to the folder of your chart, or make one with helm create")
	}
	installedFirst := crdfile.Set{}
	// The folder need not be there, and what cannot be read in it is not crdsmith's to report.
	_ = manifest.Walk(filepath.Join(dir, "crds"), installedFirst.Add)
	for _, m := range manifests {
		if twin, isThere := installedFirst[m.CRD.Object.Name]; isThere {
			return diag.New(diag.NameClash, twin.Pos,
				"Helm would install this CRD and then refuse its template; remove it here, and upgrade releases with --take-ownership")
		}
	}
	return nil
}

func (c *chart) add(name string, sources []string, template func() (string, error)) {
	render := sync.OnceValues(func() ([]byte, error) {
		text, err := template()
		if err != nil {
			return nil, err
		}
		return []byte("{{- /* " + gen.GeneratedNotice + " */}}\n" + text), nil
	})
	c.jobs = append(c.jobs, output.Job{Path: filepath.Join(c.dir, name), Sources: sources, Render: render})
}

// addAll makes one template of the documents of some plain files.
func (c *chart) addAll(name string, plain []output.Job, template func(documents []byte) (string, error)) {
	if len(plain) == 0 {
		return
	}
	c.add(name, output.SourcesOf(plain), func() (string, error) {
		var documents []byte
		for _, job := range plain {
			content, err := job.Render()
			if err != nil {
				return "", err
			}
			documents = slices.Concat(documents, []byte("\n---\n"), content)
		}
		return template(documents)
	})
}
