package jsonschema

import (
	"regexp/syntax"
	"sync"
	"unicode"
)

const (
	anyCharacter = `[\w\W]`
	noCharacter  = `[^\w\W]`
)

// characters is a set as package syntax has it: the first and last character of each range, in order.
type characters []rune

var (
	allCharacters = characters{0, unicode.MaxRune}
	// surrogates cannot be written, and are in no string of Go's.
	surrogates = characters{0xd800, 0xdfff}
)

// category is a general category of Unicode, such as \p{L} for letters.
type category struct {
	escape  string
	members characters
}

// sharedCategories returns the categories that have the same name in Go and JavaScript. A category comes before
// its parts: L before Ll.
var sharedCategories = sync.OnceValue(func() []category {
	var all []category
	for _, name := range []string{"L", "Ll", "Lu", "M", "N", "Nd", "P", "S", "Z"} {
		escape := `\p{` + name + `}`
		// Go knows each of these names.
		parsed, _ := syntax.Parse(escape, syntax.Perl)
		all = append(all, category{escape, parsed.Rune})
	}
	return all
})

// formatClass writes a character class. A set that includes the last Unicode character is written negated, as
// [^a-z], since that is how the pattern had it.
func formatClass(class characters) string {
	members := class.without(surrogates)
	others := allCharacters.without(class).without(surrogates)
	switch {
	case len(members) == 0:
		return noCharacter
	case len(others) == 0:
		return anyCharacter
	case members[len(members)-1] == unicode.MaxRune:
		return "[^" + formatMembers(others) + "]"
	}
	return "[" + formatMembers(members) + "]"
}

// formatMembers names the categories that a set has whole, which spares hundreds of ranges.
func formatMembers(members characters) string {
	const special = `-[\]^`
	var text string
	for _, c := range sharedCategories() {
		if len(c.members.without(members)) == 0 {
			text += c.escape
			members = members.without(c.members)
		}
	}
	for i := 0; i < len(members); i += 2 {
		first, last := members[i], members[i+1]
		text += formatCharacter(first, special)
		if last > first+1 {
			text += "-"
		}
		if last > first {
			text += formatCharacter(last, special)
		}
	}
	return text
}

// without returns the characters that are not in another set.
func (c characters) without(removed characters) characters {
	var rest characters
	for i := 0; i < len(c); i += 2 {
		first, last := c[i], c[i+1]
		for j := 0; j < len(removed) && removed[j] <= last; j += 2 {
			if removed[j] > first {
				rest = append(rest, first, removed[j]-1)
			}
			first = max(first, removed[j+1]+1)
		}
		if first <= last {
			rest = append(rest, first, last)
		}
	}
	return rest
}
