package lint

import (
	"fmt"
	"go/token"
	"regexp"
	"strings"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var suspiciousValue = rule{
	Rule: mistake("suspicious-value", diag.Warning,
		"A marker's value swallowed a comment, joins enum values with something other than `;`, "+
			"or is a format or RBAC verb that the server does not know."),
	pkg: func(r reporter, s source) {
		for _, m := range s.parsed() {
			checkValue(r, m)
		}
	},
	node: checkFormat,
	crd: func(r reporter, m *manifest) {
		for _, n := range m.nodes {
			if n.IsOverridden("format") {
				checkFormatIsKnown(r, n, n.Blame("format"))
			}
		}
	},
}

var (
	quoted          = regexp.MustCompile("\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`")
	trailingComment = regexp.MustCompile(`\s+(//|#\s|/\*).*$`)
	wrongSeparator  = regexp.MustCompile(`\s*\|\s*|\s+`)
	enumSeparator   = regexp.MustCompile(`\s*[;,]\s*`)
	joinedValues    = regexp.MustCompile(`^[\w./-]+(\s*[;,]\s*[\w./-]+)+$`)
	singleQuoted    = regexp.MustCompile(`[=;]'[^']*'($|[;,])`)
)

// checkValue finds a value that parses, but not as its author meant.
func checkValue(r reporter, m *load.Marker) {
	// What is in quotes is meant as it is. The blanks keep the positions.
	unquoted := quoted.ReplaceAllStringFunc(m.Text, func(text string) string { return strings.Repeat("_", len(text)) })
	if at := trailingComment.FindStringIndex(unquoted); at != nil {
		comment := strings.TrimSpace(m.Text[at[0]:])
		if strings.Contains(fmt.Sprintf("%s", m.Value), comment) {
			r.reportf(m.Pos, "the comment %q is part of the value of +%s; move it to a line of its own", comment, m.Def.Name)
			return
		}
	}
	switch value := m.Value.(type) {
	case rbac.Rule:
		checkRBACVerbs(r, m, value.Verbs)
	case crdmarkers.Enum:
		if len(value) == 0 {
			return
		}
		_, list, _ := strings.Cut(m.Text, "=")
		if len(value) == 1 && unquoted == m.Text && wrongSeparator.MatchString(strings.TrimSpace(list)) {
			reportJoinedEnum(r, m, value)
			return
		}
		if text, _ := value[0].(string); len(value) == 1 && joinedValues.MatchString(text) {
			r.reportf(m.Pos, "the enum has the single value %q; write =%s", text, enumSeparator.ReplaceAllString(text, ";"))
		}
		checkSingleQuotes(r, m, unquoted)
	case crdmarkers.Default, crdmarkers.Pattern, crdmarkers.PrintColumn:
		checkSingleQuotes(r, m, unquoted)
	}
}

func reportJoinedEnum(r reporter, m *load.Marker, values crdmarkers.Enum) {
	finding := r.findingf(m.Pos,
		"the enum has the single value %q; separate values with ; or put this one in quotes", values[0])
	// Without a pipe it may be one value with a space.
	if name, list, _ := strings.Cut(m.Text, "="); strings.Contains(list, "|") {
		finding.Fix = &diag.Fix{Old: m.Text, New: name + "=" + wrongSeparator.ReplaceAllString(strings.TrimSpace(list), ";")}
	}
	r.list.Add(finding)
}

func checkSingleQuotes(r reporter, m *load.Marker, unquoted string) {
	if singleQuoted.MatchString(unquoted) {
		r.reportf(m.Pos, "the single quotes in +%s are part of its value; use double quotes or backticks", m.Def.Name)
	}
}

var requestVerbs = []string{"get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"}

// checkRBACVerbs leaves alone verbs that are like no standard one, since an
// authorizer may define its own.
func checkRBACVerbs(r reporter, m *load.Marker, verbs []string) {
	for _, verb := range verbs {
		meant, distance := suggest.Nearest(verb, requestVerbs)
		if verb != meant && distance <= len(meant)/3 {
			r.reportf(m.Pos, "no request has the verb %q, so it allows nothing; did you mean %s?", verb, meant)
		}
	}
}

func checkFormat(r reporter, n *schema.Node) {
	if n.Schema.Format == "" {
		return
	}
	switch m := n.Markers().First(markers.Format, markers.ItemsFormat); {
	case m == nil || !m.Package.TakesBlame():
	case n.Child(schema.Element) != nil:
		r.reportf(m.Pos, "%s checks nothing, because %s is %s; %s", m.Text, goName(n), n.Describe(), moveToElements(n, "Format"))
	default:
		checkFormatIsKnown(r, n, m.Pos)
	}
}

func checkFormatIsKnown(r reporter, n *schema.Node, pos token.Position) {
	if n.Schema.Type == "string" && !probe.Linked.ChecksFormat(n.Schema.Format) {
		r.reportf(pos, "the server does not know the format %q, and so checks nothing; "+
			"use one such as email, uri, uuid or date-time, or a Pattern", n.Schema.Format)
	}
}
