package manual

import (
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/crdsmith/crdsmith/generators/all"
	"github.com/crdsmith/crdsmith/internal/base/rulebook"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/markers"
)

var update = flag.Bool("update", false, "rewrite the generated parts of docs/")

// generatedLine ends the part of a page that people write.
const generatedLine = "<!-- The rest of this page comes from make docs. -->\n"

func TestReferencePagesAreCurrent(t *testing.T) {
	const docs = "../../../../docs"
	schema, err := project.Catalog.JSONSchema()
	testmodule.Check(t, err)
	pages, want := testmodule.Read(t, docs), map[string]string{"crdsmith.schema.json": string(schema)}
	references := map[string]string{
		"reference/markers.md":       markerReference(markers.All()),
		"reference/configuration.md": generatorTable() + settingTables(),
		"reference/rules.md":         ruleReference(),
	}
	for name, reference := range references {
		written, _, _ := strings.Cut(pages[name], generatedLine)
		want[name] = written + generatedLine + reference
	}
	if *update {
		testmodule.Write(t, docs, want)
		return
	}
	for name, text := range want {
		if pages[name] != text {
			t.Errorf("run make docs:\n%s", udiff.Unified(name, "want", pages[name], text))
		}
	}
}

func row(cells ...string) string {
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(sentence(cell), "|", `\|`)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

func table(headings ...string) string {
	return "\n" + row(headings...) + strings.Repeat("|---", len(headings)) + "|\n"
}

func code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + text + "`"
}

// markerReference leaves the help of controller-gen's markers to its own book.
func markerReference(entries []*markers.Definition) string {
	var text strings.Builder
	text.WriteString("\n## crdsmith's markers\n")
	clients, others := "\n## code-generator's tags\n"+table("Tag", "On", "Effect"), "\n## controller-gen's markers\n"+table("Marker", "On", "About")
	for _, entry := range entries {
		targets := places(entry)
		if entry.Category == "client" {
			clients += row(code(entry.Usage()), targets, entry.Summary)
			continue
		} else if !entry.IsOwn() {
			others += row(code(entry.Usage()), targets, entry.Category)
			continue
		}
		fmt.Fprintf(&text, "\n### +%s\n\n%s\n\nOn a %s: %s\n", entry.Name, code(entry.Usage()), targets, entry.Summary)
		if len(entry.Arguments) > 0 {
			text.WriteString("\n")
		}
		for _, argument := range entry.Arguments {
			fmt.Fprintf(&text, "- %s %s\n", code(argument.Name), argument.Summary)
		}
		if entry.Details != "" {
			text.WriteString("\n" + entry.Details + "\n")
		}
	}
	return text.String() + clients + others
}

func generatorTable() string {
	text := "\n## Generators\n" + table("Name", "Runs", "Needs", "Writes")
	for _, g := range all.Generators {
		runs := "if named"
		if g.Default {
			runs = "by default"
		} else if g.Trigger != nil {
			runs = "if named, or for " + code("+"+g.Trigger.Name)
		}
		var required []string
		for _, other := range g.Requires {
			required = append(required, code(other.Name))
		}
		text += row(code(g.Name), runs, strings.Join(required, ", "), g.Doc)
	}
	return text
}

func settingTables() string {
	flags, keys := "\n## Flags and keys\n"+table("Name", "Value", "Default", "Meaning"), "\n## Keys without a flag\n"+table("Name", "Value", "Default", "Meaning")
	for _, setting := range project.Catalog.Settings() {
		valueType := setting.Type
		if valueType.Kind() == reflect.Pointer {
			valueType = valueType.Elem()
		}
		line := row(code(setting.Key), strings.Replace(valueType.Kind().String(), "slice", "list", 1), code(project.Catalog.DefaultText(setting)), setting.Help)
		if setting.IsFlag {
			flags += line
		} else {
			keys += line
		}
	}
	return flags + keys
}

func ruleReference() string {
	var text strings.Builder
	for _, section := range ruleSections {
		fmt.Fprintf(&text, "\n## Rules of %s\n", section.title)
		for _, rule := range project.Catalog.Rules {
			if entry, _ := rulebook.Lookup(rule.ID); rule.Class.Command == section.command {
				fmt.Fprintf(&text, "\n### %s\n\nSeverity: %s.\n\n%s", rule.ID, severityOf(rule), entry.Markdown(rule.Summary()))
			}
		}
	}
	return text.String()
}
