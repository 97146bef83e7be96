package diag

import (
	"fmt"
	"strings"
)

// markdownText also breaks @mentions, since the table ends up in a comment.
var markdownText = strings.NewReplacer(
	`\`, `\\`, "|", `\|`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "~", `\~`, "$", `\$`,
	"<", "&lt;", ">", "&gt;", "&", "&amp;", "@", "@&#8203;",
)

func markdownTable(found []Diagnostic) string {
	if len(found) == 0 {
		return "No findings.\n"
	}
	var table strings.Builder
	table.WriteString("| Severity | Rule | Where | Finding |\n|---|---|---|---|\n")
	for _, d := range found {
		where := ""
		if d.Pos.Filename != "" {
			where = markdownText.Replace(OneLine(d.Pos.String()))
		}
		message := markdownText.Replace(OneLine(d.Message))
		fmt.Fprintf(&table, "| %s | `%s` | %s | %s |\n", d.Severity, d.Rule.ID, where, message)
	}
	return table.String()
}
