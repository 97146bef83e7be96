package openapi

import (
	"bytes"
	"slices"
	"strings"

	"k8s.io/gengo/v2/generator"
	gengo "k8s.io/gengo/v2/types"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// violationPrefix starts each line of the report. The rule, package, type and field follow, with commas.
const violationPrefix = "API rule violation: "

func isReport(existing, _ string) bool {
	for line := range strings.Lines(existing) {
		if !strings.HasPrefix(line, violationPrefix) && strings.TrimSpace(line) != "" {
			return false
		}
	}
	return true
}

// reportJob covers only the tagged structs, so that a report of openapi-gen's stays as it is.
// It warns of every violation, and leaves it to the pipeline to drop those that are stored.
func (p *plan) reportJob() output.Job {
	return output.Job{Path: p.options.Report, Sources: p.sources(), Render: func() ([]byte, error) {
		_, g := p.upstreamGenerators()
		var report bytes.Buffer
		if err := drive(g, &generator.Context{Order: p.tagged}, &report); err != nil {
			return nil, err
		}
		for line := range strings.Lines(report.String()) {
			p.warnOfViolation(strings.TrimSpace(line))
		}
		return report.Bytes(), nil
	}}
}

func (p *plan) warnOfViolation(line string) {
	parts := strings.Split(strings.TrimPrefix(line, violationPrefix), ",")
	rule, importPath, typeName, fieldName := parts[0], parts[1], parts[2], parts[3]
	if !p.inputs[importPath].Owned {
		return
	}
	t := p.universe.Named(importPath)[typeName]
	members := p.membersOf(t)
	f := members[slices.IndexFunc(members, func(f field) bool { return f.Name == fieldName })]
	finding := diag.New(diag.APIRuleViolation, p.blame(t, f.place),
		"%s breaks the API rule %s; %s, or accept it by committing this line of the report", f, rule, fixFor(rule, f))
	finding.Detail = line
	p.pass.Report.Add(finding)
}

func fixFor(rule string, f field) string {
	switch rule {
	case "list_type_missing":
		if hasTag(f.CommentLines, "listType") {
			return "remove +listType from the items of a list kind"
		}
		return "add +listType=atomic, set or map"
	case "omitempty_match_case":
		return "write omitempty in lower case"
	case "names_match":
		if isMetadata(f.Type) {
			return "give it the JSON name metadata"
		}
		return "make its JSON name the Go name with the first word in lower case"
	case "streaming_list_type_field_order":
		return "order the fields as TypeMeta, ListMeta, Items"
	case "streaming_list_type_json_tags":
		return `use the json tags ",inline", "metadata,omitempty" and "items"`
	}
	return "use the protobuf tags of metav1.List"
}

func isMetadata(t *gengo.Type) bool {
	return t.Name.Package == load.MetaV1 && (t.Name.Name == "ObjectMeta" || t.Name.Name == "ListMeta")
}
