// Package rulebook explains each rule with an example and a fix. crdsmith rules, the reference page and
// SARIF all print from here, and package ruleexample runs the examples as tests.
//
// The Markdown files in this folder hold the text, one for the rules of each command. An entry is:
//
//	## ID
//
//	Any prose.
//
//	Code blocks, each with a language and a place, as in "go spec" or "diff crdsmith.yaml".
//
//	Fix: one paragraph.
//
// A place is a file, the commands to run ("sh"), or a part of a sample module: see captions.
// In a diff, the lines with a minus cause the finding, and those with a plus fix it. For the commands that
// compare two releases, minus is the old release and plus the new one.
package rulebook

import (
	"cmp"
	"embed"
	"io/fs"
	"regexp"
	"strings"
	"sync"
)

//go:embed *.md
var files embed.FS

// Entry is the explanation of one rule.
type Entry struct {
	ID string
	// Command is the name of the entry's file, which is the command that reports the rule.
	Command string
	// Prose may be empty. It and Fix are Markdown.
	Prose, Fix string
	Blocks     []Block
}

// Block is one part of an example.
type Block struct {
	Language, Place, Text string
}

// Commands is the place of the commands to run.
const Commands = "sh"

// usualCommands are run in an example that names none.
var usualCommands = map[string]string{
	"lint":      "crdsmith lint",
	"diff":      "crdsmith diff --against HEAD",
	"vet":       "crdsmith generate && crdsmith vet",
	"validate":  "crdsmith validate widget.yaml",
	"preflight": "crdsmith preflight",
	"import":    "crdsmith import --into third_party/apis carts.yaml",
}

// Lookup returns the entry of a rule.
func Lookup(id string) (Entry, bool) {
	for _, entry := range All() {
		if entry.ID == id {
			return entry, true
		}
	}
	return Entry{}, false
}

var (
	heading   = regexp.MustCompile(`(?m)^## `)
	codeBlock = regexp.MustCompile("(?ms)^```(\\w+) ?(.*?)\n(.*?)^```$")
)

// All returns every entry.
var All = sync.OnceValue(func() []Entry {
	var all []Entry
	// The files are embedded, so they can be read.
	names, _ := fs.Glob(files, "*.md")
	for _, name := range names {
		text, _ := files.ReadFile(name)
		for _, section := range heading.Split(string(text), -1)[1:] {
			all = append(all, parse(strings.TrimSuffix(name, ".md"), section))
		}
	}
	return all
})

func parse(command, section string) Entry {
	id, rest, _ := strings.Cut(section, "\n")
	example, fix, _ := strings.Cut(rest, "\nFix: ")
	prose, _, _ := strings.Cut(example, "```")
	entry := Entry{ID: id, Command: command, Prose: strings.TrimSpace(prose), Fix: strings.TrimSpace(fix)}

	hasCommands := false
	for _, match := range codeBlock.FindAllStringSubmatch(example, -1) {
		block := Block{Language: match[1], Place: cmp.Or(match[2], match[1]), Text: match[3]}
		hasCommands = hasCommands || block.Place == Commands || block.Place == "text"
		entry.Blocks = append(entry.Blocks, block)
	}
	if !hasCommands {
		entry.Blocks = append(entry.Blocks, Block{"sh", Commands, usualCommands[command] + "\n"})
	}
	return entry
}
