package lint

import (
	"fmt"
	"regexp"
	"strings"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/suggest"
)

var (
	quoted          = regexp.MustCompile("\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`")
	trailingComment = regexp.MustCompile(`\s+(//|#\s|/\*).*$`)
	wrongSeparator  = regexp.MustCompile(`\s*\|\s*|\s+`)
	singleQuoted    = regexp.MustCompile(`[=;]'[^']*'($|[;,])`)
)

// suspiciousValues finds values that parse, but not as their author meant.
func (s source) suspiciousValues() {
	for _, m := range s.pkg.Comments {
		if m.Name == "" || m.Err != nil {
			continue
		}
		bare := quoted.ReplaceAllStringFunc(m.Text, func(text string) string { return strings.Repeat("_", len(text)) })
		if at := trailingComment.FindStringIndex(bare); at != nil && strings.Contains(fmt.Sprintf("%s", m.Value), strings.TrimSpace(m.Text[at[0]:])) {
			s.suspicious(m, "", "the comment %q is part of the value of +%s; move it to a line of its own", strings.TrimSpace(m.Text[at[0]:]), m.Name)
			continue
		}
		switch value := m.Value.(type) {
		case crdmarkers.Enum:
			name, list, _ := strings.Cut(m.Text, "=")
			if len(value) == 1 && bare == m.Text && wrongSeparator.MatchString(strings.TrimSpace(list)) {
				fixed := name + "=" + wrongSeparator.ReplaceAllString(strings.TrimSpace(list), ";")
				if !strings.Contains(list, "|") {
					fixed = "" // it may be one value with a space
				}
				s.suspicious(m, fixed, "the enum has the single value %q; separate values with ; or put this one in quotes", value[0])
			} else if singleQuoted.MatchString(bare) {
				s.singleQuotes(m)
			}
		case rbac.Rule:
			s.misspeltVerbs(m, value.Verbs)
		case crdmarkers.Default, crdmarkers.Pattern, crdmarkers.PrintColumn:
			if singleQuoted.MatchString(bare) {
				s.singleQuotes(m)
			}
		}
	}
}

// misspeltVerbs leaves alone verbs that are like no standard one, since an
// authorizer may define its own.
func (s source) misspeltVerbs(m *load.Marker, verbs []string) {
	for _, verb := range verbs {
		meant, distance := suggest.Nearest(verb, []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"})
		if verb != meant && distance <= len(meant)/3 {
			s.suspicious(m, "", "no request has the verb %q, so it allows nothing; did you mean %s?", verb, meant)
		}
	}
}

func (s source) singleQuotes(m *load.Marker) {
	s.suspicious(m, "", "the single quotes in +%s are part of its value; use double quotes or backticks", m.Name)
}

func (s source) suspicious(m *load.Marker, fixed, format string, args ...any) {
	finding := diag.New(diag.SuspiciousValue, m.Pos, format, args...)
	if fixed != "" {
		finding.Fix = &diag.Fix{Old: m.Text, New: fixed}
	}
	s.report.Add(finding)
}
