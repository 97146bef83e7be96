package adopt

import (
	"path/filepath"
	"regexp"
	"strings"

	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

var (
	// docsKeys matches the configs of crd-ref-docs, gen-crd-api-reference-docs and genref.
	docsKeys = regexp.MustCompile(`(?m)^processor:|"hideMemberFields"|^hiddenMemberFields:`)
	// appearsIn stands above the fields of a type, on the pages of all three.
	appearsIn = regexp.MustCompile(`Appears (in|on):`)
	docsTool  = regexp.MustCompile(`crd-ref-docs|gen-crd-api-reference-docs|(?i:\bcrdoc\b)`)
)

func (found *inventory) noteShipping(path, text string) {
	switch name := filepath.Base(path); {
	case name == "Chart.yaml":
		found.charts = append(found.charts, filepath.Dir(path))
	case manifest.HasExtension(name) && len(text) <= largestHeader && docsKeys.MatchString(text),
		(name == "Makefile" || strings.HasSuffix(name, ".sh")) && docsTool.MatchString(text):
		found.docsConfigs = append(found.docsConfigs, path)
	case filepath.Ext(name) == ".md" && strings.Contains(text, "Resource Types") && appearsIn.MatchString(text):
		found.pages = append(found.pages, path)
	}
}

// offers names the opt-in generators that could take over more steps. Their output would differ, so init sets up none.
func (a *adoption) offers() []string {
	var lines []string
	if charts := where(a.found.charts, func(chart string) bool { return len(a.namesIn(chart)) > 0 }); len(charts) > 0 {
		lines = append(lines, "helm writes the CRDs, roles and webhooks of a chart: set helm-dir to "+a.summary(charts)+".")
	}
	if configs := a.found.docsConfigs; len(configs) > 0 {
		lines = append(lines, "docs writes reference pages, in place of the tool in "+a.summary(configs)+".")
	}
	if pages := a.found.pages; len(pages) > 0 {
		lines = append(lines, "docs keeps the address of a page with docs-file, and its front matter with docs-header-file: "+a.summary(pages)+".")
	}
	return lines
}
