package helm

import (
	"go/token"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// withoutDependencies returns the CRDs that the chart gets, which by default leaves out those of other modules.
//
// A project often names another project's API only to get a client for it. The other project's chart installs
// those CRDs, and two releases cannot both own a CRD. The user is told only when the chart is first generated, and
// when it is about to lose a template.
func (c *chart) withoutDependencies(manifests []gen.Manifest) []gen.Manifest {
	if c.options.DependencyCRDs {
		return manifests
	}
	var own []gen.Manifest
	var leftOut []string
	for _, m := range manifests {
		switch {
		case slices.ContainsFunc(m.CRD.Versions, isOwned):
			own = append(own, m)
		case output.HasNotice(c.disk.read(crdFile(m)), ""):
			c.reportLostTemplate(m)
		default:
			leftOut = append(leftOut, m.CRD.Object.Spec.Group)
		}
	}
	if len(leftOut) > 0 && !c.disk.has(helpersFile) {
		slices.Sort(leftOut)
		note := diag.New(diag.DependencyCRD, token.Position{Filename: c.pathOf("Chart.yaml")},
			"the chart does not get the CRDs that other modules define in %s; set helm-dependency-crds if it has to install them",
			strings.Join(slices.Compact(leftOut), ", "))
		note.Severity = diag.Note
		c.Report.Add(note)
	}
	return own
}

func isOwned(v *schema.Version) bool { return v.Type.Package.Owned }

// reportLostTemplate stops the run if the next helm upgrade would delete objects.
func (c *chart) reportLostTemplate(m gen.Manifest) {
	pos := token.Position{Filename: c.pathOf(crdFile(m))}
	if !isOff(c.defaultValues().CRDs.Keep) {
		c.Report.Addf(diag.DependencyCRD, pos,
			"%s is from another module, so this template is no longer generated, and without it a release with crds.keep=false "+
				"deletes the CRD and its objects; set helm-dependency-crds to keep the template, or delete the file", m.CRD.Object.Name)
		return
	}
	finding := diag.New(diag.DependencyCRD, pos,
		"%s is from another module, and since values.yaml turns crds.keep off, an upgrade without this template deletes the CRD "+
			"and its objects; set helm-dependency-crds, or annotate the CRD in each cluster with helm.sh/resource-policy=keep "+
			"and delete this file", m.CRD.Object.Name)
	finding.Severity = diag.Error
	c.Report.Add(finding)
}
