package helm

import (
	"go/token"
	"path/filepath"
	"regexp"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

const crdKind = "CustomResourceDefinition"

// reportDuplicates finds the CRDs that a release would get twice: from a generated template, and from another file.
func (c *chart) reportDuplicates(manifests []gen.Manifest, existing []existingFile) {
	if len(manifests) == 0 || c.reportPlainCRDsInChart() {
		return
	}
	for _, file := range existing {
		for _, document := range manifest.Split(file.name, []byte(file.text)) {
			beforeKind, _, mayBeCRD := strings.Cut(document.Text, crdKind)
			if !mayBeCRD {
				continue
			}
			pos := c.positionIn(file, document.Pos.Line+strings.Count(beforeKind, "\n"))
			defines := definedBy(document.Text)
			for _, m := range manifests {
				// A file that is in the very place of the template is reported as being in the way.
				if file.name != crdFile(m) && defines(m.CRD.Object) {
					c.Report.Add(duplicate(file, pos, m.CRD.Object.Name))
				}
			}
		}
	}
}

// reportPlainCRDsInChart goes by the settings, since a first run has not written those files yet.
func (c *chart) reportPlainCRDsInChart() (isReported bool) {
	plain := config.Get[gen.CRDPlace](c.Config).Path()
	isInstalled := load.Within(c.pathOf("crds"), plain) || load.Within(c.pathOf("templates"), plain)
	if !isInstalled || !c.Config.Runs(crd.Generator.Name) {
		return false
	}
	c.Report.Addf(diag.NameClash, token.Position{Filename: filepath.Clean(plain)},
		"the plain CRDs go here, so the chart would have each CRD twice; set crd-dir or crd-file to a place outside the chart")
	return true
}

// The lines by which a CRD is known in a template that is not YAML until it is rendered.
var (
	kindLine   = regexp.MustCompile(`(?m)^kind: +["']?` + crdKind + `\b`)
	nameLine   = regexp.MustCompile(`(?m)^ {1,4}name: +["']?([-.a-z0-9]+)`)
	pluralLine = regexp.MustCompile(`(?m)^ {2,8}plural: +["']?([-a-z0-9]+)`)
	groupLine  = regexp.MustCompile(`(?m)^ {1,4}group: +["']?([-.a-z0-9]+)`)
)

// definedBy returns a test for whether a document is a given CRD, or a list that holds it.
func definedBy(document string) func(*apiextensionsv1.CustomResourceDefinition) bool {
	parsed := crdfile.Set{}
	if err := parsed.Add("", []byte(document)); err == nil {
		return func(object *apiextensionsv1.CustomResourceDefinition) bool {
			_, isThere := parsed[object.Name]
			return isThere
		}
	}
	isCRD := kindLine.MatchString(document)
	name := firstValue(nameLine, document)
	// A template may compute the name, and still spell out what the name must consist of.
	nameBySpec := firstValue(pluralLine, document) + "." + firstValue(groupLine, document)
	return func(object *apiextensionsv1.CustomResourceDefinition) bool {
		return isCRD && (object.Name == name || object.Name == nameBySpec)
	}
}

func firstValue(line *regexp.Regexp, document string) string {
	if match := line.FindStringSubmatch(document); match != nil {
		return match[1]
	}
	return ""
}

// branch matches an action that can keep a part of a template from being rendered.
var branch = regexp.MustCompile(`\{\{-?\s*(if|with|range|define)\b`)

// duplicate returns an error where every release gets both CRDs, and a warning where values may decide.
func duplicate(file existingFile, pos token.Position, name string) diag.Diagnostic {
	switch {
	case file.inSubchart:
		return diag.New(diag.DuplicateCRD, pos,
			"this subchart has the CRD %s too, and a release cannot install both; take it out of the subchart, or switch one of them off", name)
	case file.use == installedFirst:
		return diag.New(diag.NameClash, pos,
			"Helm would install the CRD %s from here and then refuse its template; remove it here, and upgrade releases with --take-ownership", name)
	}
	finding := diag.New(diag.DuplicateCRD, pos,
		"the chart has the CRD %s here and in %s, and a release cannot install both; remove it here", name, ownFolder)
	if file.use == rendered && !branch.MatchString(file.text) {
		finding.Severity = diag.Error
	}
	return finding
}
