// Package lint finds markers without effect, types that do not mean what they
// seem to, and CRDs that the server would refuse. It never changes the output.
package lint

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/suggest"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// source checks the comments of one package.
type source struct {
	prog   *load.Program
	pkg    *load.Package
	report *diag.List
}

// Markers checks the markers of the run's packages, and returns the silences
// among them. Packages that the user does not own get only syntax errors.
func Markers(prog *load.Program, crds []*schema.CRD, c *config.Config, report *diag.List) []diag.Silence {
	kinds := map[*load.Type]bool{}
	for _, crd := range crds {
		for _, v := range crd.Versions {
			kinds[v.Type] = true
		}
		for _, t := range crd.Skipped {
			kinds[t] = true
		}
	}
	var silences []diag.Silence
	for _, pkg := range prog.RootsInRun() {
		s := source{prog, pkg, report}
		s.syntax(c)
		if pkg.Owned {
			s.unread()
			s.missingPlus()
			s.wrongDeclaration(kinds)
			s.repeated()
			s.suspiciousValues()
		}
		silences = append(silences, s.silences()...)
	}
	return silences
}

// syntax fails a run only for the markers of its generators, as controller-gen does.
func (s source) syntax(c *config.Config) {
	for _, m := range s.pkg.Broken {
		finding := diag.New(diag.MarkerSyntax, m.Pos, "cannot read %s: %v", m.Text, m.Err)
		if !isOwn(m.Text) && !isRead(m.Name, c) {
			finding.Severity = diag.Warning
		}
		if s.pkg.Owned || finding.Severity == diag.Error {
			s.report.Add(finding)
		}
	}
}

func isRead(name string, c *config.Config) bool {
	switch {
	case name == vocab.KubebuilderRBAC:
		return c.Runs(config.RBAC)
	case strings.HasPrefix(name, "kubebuilder:webhook"):
		return c.Runs(config.Webhook)
	case strings.HasPrefix(name, "kubebuilder:object:") || strings.HasPrefix(name, vocab.DeepcopyGen):
		return c.Runs(config.Deepcopy)
	}
	return c.Runs(config.CRD, config.Apply, config.Fake)
}

// silences reads +crdsmith:ignore wherever it stands, since it is often about
// a line that is itself misplaced.
func (s source) silences() []diag.Silence {
	var silences []diag.Silence
	for _, m := range s.pkg.Comments {
		list, isIgnore := strings.CutPrefix(m.Text, "+"+vocab.IgnoreName+"=")
		if !isIgnore {
			continue
		}
		first, last := s.prog.Position(m.Group.Pos()).Line, s.prog.Position(m.Group.End()).Line+1
		if m.Node != nil && m.Node != m.File {
			last = max(last, s.prog.Position(m.Node.Pos()).Line)
		} else if s.trailsCode(m) {
			last = first
		}
		for _, id := range strings.Split(list, ";") {
			if id = strings.TrimSpace(id); slices.Contains(diag.IDs(), id) {
				silences = append(silences, diag.Silence{Pos: m.Pos, Rule: id, FirstLine: first, LastLine: last})
			} else if diag.Lookup(id) != nil {
				s.report.Addf(diag.OwnMarker, m.Pos, "%s cannot be silenced; fix what it reports", id)
			} else if m.Err == nil {
				s.report.Addf(diag.OwnMarker, m.Pos, "unknown rule %q; %s", id, suggest.Hint(id, diag.IDs()))
			}
		}
	}
	return silences
}

// UnusedSilences reports the silences that cover none of a full run's findings.
func UnusedSilences(silences []diag.Silence, found []diag.Diagnostic) []diag.Diagnostic {
	var unused []diag.Diagnostic
	for _, silence := range silences {
		if rule := diag.Lookup(silence.Rule); rule.Command == "lint" && rule != diag.UnusedIgnore && !slices.ContainsFunc(found, silence.Covers) {
			unused = append(unused, diag.New(diag.UnusedIgnore, silence.Pos, "nothing here is reported as %s; remove it from the marker", silence.Rule))
		}
	}
	return unused
}
