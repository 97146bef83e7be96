package diag

import (
	"fmt"
	"strings"
)

var (
	githubData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

func githubAnnotation(d Diagnostic) string {
	level := string(d.Severity)
	if d.Severity == Note {
		level = "notice"
	}
	properties := "title=" + githubProperty.Replace(d.Rule.ID)
	if d.Pos.Filename != "" {
		properties += ",file=" + githubProperty.Replace(d.Pos.Filename)
	}
	if d.Pos.Line > 0 {
		properties += fmt.Sprintf(",line=%d,col=%d", d.Pos.Line, max(d.Pos.Column, 1))
	}
	return fmt.Sprintf("::%s %s::%s\n", level, properties, githubData.Replace(d.Whole()))
}
