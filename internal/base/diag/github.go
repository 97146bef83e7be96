package diag

import (
	"cmp"
	"fmt"
	"go/token"
	"path/filepath"
	"strings"
)

var (
	githubData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	githubProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// githubAnnotation returns the workflow command that puts a finding on its line.
//
// GitHub shows only ten annotations of each level for a step. Of the others, the job's log has
// nothing but the message, so the message names the place and the rule again.
func (p Printer) githubAnnotation(d Diagnostic) string {
	level := string(d.Severity)
	if d.Severity == Note {
		level = "notice"
	}
	message := fmt.Sprintf("%s [%s]", d.Message, d.Rule.ID)
	if d.Pos.Filename != "" {
		place := d.Pos
		place.Filename = p.githubPath(place.Filename)
		message = place.String() + ": " + message
	}
	if d.Detail != "" {
		message += "\n" + strings.TrimSuffix(d.Detail, "\n")
	}
	properties := "title=" + githubProperty.Replace(d.Rule.ID) + p.githubPlace(d.Pos)
	return fmt.Sprintf("::%s %s::%s\n", level, properties, githubData.Replace(message))
}

// githubPlace has a file and a line if it can, since a pull request shows no annotation without them.
func (p Printer) githubPlace(pos token.Position) string {
	file := cmp.Or(pos.Filename, p.ProjectFile)
	if file == "" {
		return ""
	}
	return fmt.Sprintf(",file=%s,line=%d,col=%d",
		githubProperty.Replace(p.githubPath(file)), max(pos.Line, 1), max(columnInCharacters(pos), 1))
}

// githubPath is relative for a file below the base, and absolute for any other.
func (p Printer) githubPath(path string) string {
	if rel, err := filepath.Rel(p.Base, path); err == nil && filepath.IsLocal(rel) {
		path = rel
	}
	return filepath.ToSlash(path)
}
