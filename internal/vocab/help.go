package vocab

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sigs.k8s.io/controller-tools/pkg/markers"
)

// Entry is the manual of one marker, over all its targets.
type Entry struct {
	Name, Usage      string
	Category         string
	Targets          []string
	Summary, Details string
	Arguments        []Argument
}

// Argument is the manual of one named argument.
type Argument struct {
	Name, Summary string
}

// Entries returns the manual, crdsmith's own markers first.
func (v *Vocabulary) Entries() []Entry {
	var entries []Entry
	for _, name := range v.names {
		entry := Entry{Name: name}
		for _, target := range v.Targets("+" + name) {
			definition := v.Lookup("+"+name, target)
			help := v.registry.HelpFor(definition)
			if help == nil {
				continue
			}
			entry.Targets = append(entry.Targets, target.String())
			entry.Usage, entry.Category = Usage(definition), help.Category
			entry.Summary, entry.Details = help.Summary, help.Details
			entry.Arguments = nil
			for _, argument := range argumentNames(definition) {
				entry.Arguments = append(entry.Arguments, Argument{argument, help.FieldsHelp(definition)[argument].Summary})
			}
		}
		entries = append(entries, entry)
	}
	rank := func(e Entry) string { return strings.ToLower(strings.TrimPrefix(e.Category, "crdsmith")) }
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(rank(a), rank(b)) })
	return entries
}

// argumentNames returns the named arguments in declaration order.
func argumentNames(definition *markers.Definition) []string {
	if definition.AnonymousField() {
		return nil
	}
	index := func(argument string) int {
		field, _ := definition.Output.FieldByName(definition.FieldNames[argument])
		return field.Index[0]
	}
	return slices.SortedFunc(maps.Keys(definition.Fields), func(a, b string) int { return index(a) - index(b) })
}

// Usage returns the form of a marker, such as +listType=<string>.
func Usage(definition *markers.Definition) string {
	usage := "+" + definition.Name
	if definition.AnonymousField() && definition.Fields[""].Type != markers.RawType {
		return usage + "=" + placeholder(definition.Fields[""])
	}
	separator := ":"
	for _, name := range argumentNames(definition) {
		argument := separator + name + "=" + placeholder(definition.Fields[name])
		if definition.Fields[name].Optional {
			argument = "[" + argument + "]"
		}
		usage, separator = usage+argument, ","
	}
	return usage
}

func placeholder(argument markers.Argument) string {
	if argument.Type == markers.SliceType {
		return placeholder(*argument.ItemType) + ";..."
	}
	return "<" + strings.Trim(strings.ReplaceAll(argument.TypeString(), "float64", "number"), "*<>") + ">"
}
