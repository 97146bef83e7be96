package jsonschema

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// chooseNames gives each definition a name that no other has, and that is not the kind's.
//
// A type has its Go name if it can. Where types share one, that of the kind's own package keeps it, and the others start
// with the end of their import path: CoreV1Volume. Where a type has several definitions, the least overridden one has
// the type's name, and the others go on with the end of the path to their first use: ContainerInInitContainers.
// If no such name is free, a number follows.
func chooseNames(all []*definition, kind, home string) map[*definition]string {
	var ids []typeID
	principal, namesakes := map[typeID]*definition{}, map[string]int{folded(kind): 1}
	for _, d := range all {
		first := principal[d.typeID]
		if first == nil {
			ids = append(ids, d.typeID)
			namesakes[folded(identifier(d.name))]++
		}
		if first == nil || d.edits < first.edits {
			principal[d.typeID] = d
		}
	}

	// Go names are given out first, so that no name that is made up takes one.
	names, taken := map[*definition]string{}, takenNames{folded(kind): true}
	for _, id := range ids {
		name := identifier(id.name)
		if !taken[folded(name)] && (namesakes[folded(name)] == 1 || id.importPath == home) {
			names[principal[id]] = taken.claim([]string{name})
		}
	}
	for _, id := range ids {
		if names[principal[id]] == "" {
			names[principal[id]] = taken.claim(withPackage(id))
		}
	}
	for _, d := range all {
		if names[d] == "" {
			names[d] = taken.claim(withPlace(names[principal[d.typeID]], d.path))
		}
	}
	return names
}

// withPackage returns candidate names with more and more of a type's import path: CoreV1Volume, ApiCoreV1Volume
// and so on. It starts with two folders, since V1Volume would say too little.
func withPackage(id typeID) []string {
	folders := strings.Split(id.importPath, "/")
	var names []string
	for i := max(len(folders)-2, 0); i >= 0; i-- {
		names = append(names, identifier(append(slices.Clone(folders[i:]), id.name)...))
	}
	return names
}

// withPlace returns candidate names for a variant of a type, with more and more of the path to its first use.
func withPlace(name string, path []string) []string {
	var names []string
	for i := max(len(path)-1, 0); i >= 0; i-- {
		names = append(names, identifier(append([]string{name, "In"}, path[i:]...)...))
	}
	return names
}

// takenNames holds folded names.
type takenNames map[string]bool

// claim takes the first of the candidates that is free, or else the first of them with a number.
func (taken takenNames) claim(candidates []string) string {
	name := candidates[0]
	if i := slices.IndexFunc(candidates, func(candidate string) bool { return !taken[folded(candidate)] }); i >= 0 {
		name = candidates[i]
	}
	for number := 2; taken[folded(name)]; number++ {
		name = candidates[0] + strconv.Itoa(number)
	}
	taken[folded(name)] = true
	return name
}

// folded returns the form in which names are compared. Generators of types change the case of some letters.
func folded(name string) string { return strings.ToLower(name) }

// identifier joins words into a name of ASCII letters and digits, which needs no escape in a $ref and is a name in any language.
// Punctuation starts a new word, and any other letter is written as its code point: größe_max becomes GrU00F6U00DFeMax.
func identifier(words ...string) string {
	isPunctuation := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	var name strings.Builder
	for _, word := range strings.FieldsFunc(strings.Join(words, " "), isPunctuation) {
		for i, r := range word {
			switch {
			case r > unicode.MaxASCII:
				fmt.Fprintf(&name, "U%04X", r)
			case i == 0:
				name.WriteRune(unicode.ToUpper(r))
			default:
				name.WriteRune(r)
			}
		}
	}
	if name.Len() == 0 || unicode.IsDigit(rune(name.String()[0])) {
		return "Type" + name.String()
	}
	return name.String()
}
