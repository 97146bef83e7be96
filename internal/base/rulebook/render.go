package rulebook

import (
	"fmt"
	"slices"
	"strings"
)

// captions name the parts of the sample module. It has the kind Widget of demo.example.com/v1, and
// the version v1alpha1 too if an example has a part of that.
var captions = map[string]string{
	"kind":       "Above the kind Widget",
	"root":       "In Widget",
	"spec":       "In WidgetSpec",
	"status":     "In WidgetStatus",
	"types":      "In the API package",
	"old kind":   "Above Widget in v1alpha1",
	"old spec":   "In WidgetSpec of v1alpha1",
	"old types":  "In the package v1alpha1",
	"controller": "In a controller's package",
	Commands:     "Run",
	"text":       "Run",
}

// IsFile reports whether the block's place is the path of a file.
func (b Block) IsFile() bool { return captions[b.Place] == "" }

func (b Block) caption() string {
	if b.IsFile() {
		return "In " + b.Place
	}
	return captions[b.Place]
}

// legend says how to read the entry's example.
func (e Entry) legend() string {
	hasDiff := slices.ContainsFunc(e.Blocks, func(b Block) bool { return b.Language == "diff" })
	switch {
	case e.Command == "preflight":
		return "The cluster has the lines with a minus, and any widget.yaml. Your module has those with a plus."
	case e.Command == "diff":
		return "The last commit has the lines with a minus, and your working tree those with a plus."
	case hasDiff:
		return "The example gives the finding. The fix removes the lines with a minus, and adds those with a plus."
	}
	return ""
}

// Markdown returns the explanation, below the rule's own summary.
func (e Entry) Markdown(summary string) string {
	return e.render(summary, "", func(b Block) string { return fmt.Sprintf("```%s\n%s```", b.Language, b.Text) })
}

// Text is Markdown for a terminal. It also says how to read the example, which a page does once for all rules.
func (e Entry) Text(summary string) string {
	return e.render(summary, e.legend(), func(b Block) string {
		var indented []string
		for line := range strings.Lines(b.Text) {
			indented = append(indented, strings.TrimRight("    "+line, " \n"))
		}
		return strings.Join(indented, "\n")
	})
}

func (e Entry) render(summary, legend string, code func(Block) string) string {
	paragraphs := []string{strings.TrimSpace(summary + " " + e.Prose)}
	if legend != "" {
		paragraphs = append(paragraphs, legend)
	}
	for _, b := range e.Blocks {
		paragraphs = append(paragraphs, b.caption()+":", code(b))
	}
	return strings.Join(append(paragraphs, "Fix: "+e.Fix), "\n\n") + "\n"
}
