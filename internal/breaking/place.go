package breaking

import (
	"fmt"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/diag"
)

// place is where a comparison stands, and which rule is looking.
type place struct {
	crd                 CRD
	name, version, path string
	rule                diag.Rule
	found               *[]diag.Diagnostic
	accepted            []config.Acceptance
	// descriptions counts the version's changed texts, which are reported together.
	descriptions *int
}

func (at place) by(r rule) place {
	at.rule = r.Rule
	return at
}

func (at place) inVersion(name string) place {
	at.version = name
	return at
}

func (at place) below(step string) place {
	at.path += step
	return at
}

func (at place) reportf(format string, args ...any) {
	verdict := strings.ToLower(at.rule.Class.Heading)
	subject := strings.Join(strings.Fields(at.name+" "+at.version+" "+at.path), " ")
	pos := at.crd.Locate(at.version, at.path)
	finding := diag.New(at.rule, pos, "%s: %s: %s", verdict, subject, fmt.Sprintf(format, args...))
	if i := slices.IndexFunc(at.accepted, at.isCoveredBy); i >= 0 {
		finding.Severity = diag.Note
		finding.Message += " (accepted: " + strings.TrimSpace(at.accepted[i].Reason) + ")"
	}
	*at.found = append(*at.found, finding)
}

func (at place) safef(format string, args ...any) {
	at.rule = safe
	at.reportf(format, args...)
}

func (at place) isCoveredBy(a config.Acceptance) bool {
	coversVersion := a.Version == "" || a.Version == at.version
	coversPath := a.Path == "" || "."+strings.TrimPrefix(a.Path, ".") == at.path
	return a.Rule == at.rule.ID && a.CRD == at.name && coversVersion && coversPath
}
