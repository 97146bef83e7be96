package jsonschema

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

// portablePattern returns a pattern that matches the same strings as one of the server's, both in
// Go, as kubeconform reads it, and in JavaScript with the u flag, as editors do.
//
// The two differ in more than syntax: JavaScript's . stops at \r, and its \s has more spaces.
// A pattern that uses only what they share is kept. Any other is parsed as the server parses it,
// and written again in that shared part, so (?i)\Ano. becomes ^[Nn][Oo][^\n].
// The shared part cannot say "at the start or end of a line", and such a pattern has no translation.
func portablePattern(pattern string) (portable string, isTranslated bool) {
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	switch {
	case err != nil || hasLineAnchor(parsed):
		return "", false
	case sharedSyntax.MatchString(pattern):
		return pattern, true
	}
	return format(parsed), true
}

// The grammar of what Go and JavaScript read alike. It errs on the side of less.
const (
	sharedEscape = `\\[$()*+./?[\\\]^{|}fnrtv]|\\x[0-9A-Fa-f]{2}`
	sharedSet    = `\\[dDwW]|\\[pP]\{(?:L[lu]?|M|Nd?|P|S|Z)\}`
	classMember  = `(?:[^-[\\\]^]|\\-|` + sharedEscape + `)`
	sharedClass  = `\[\^?-?(?:` + classMember + `(?:-` + classMember + `)?|` + sharedSet + `)+-?\]`
	sharedAtom   = `(?:[^$()*+.?[\\\]^{|}]|\)|` + sharedEscape + `|` + sharedSet + `|` + sharedClass + `)`
	repeatCount  = `(?:0|[1-9][0-9]*)`
	sharedRepeat = `(?:(?:[*+?]|\{` + repeatCount + `(?:,` + repeatCount + `?)?\})\??)`
)

var sharedSyntax = regexp.MustCompile(`^(?:` + sharedAtom + sharedRepeat + `?|\((?:\?:)?|[$^|]|\\[bB])*$`)

func hasLineAnchor(re *syntax.Regexp) bool {
	return re.Op == syntax.OpBeginLine || re.Op == syntax.OpEndLine || slices.ContainsFunc(re.Sub, hasLineAnchor)
}

// fixedForms holds the text of each operator that has no operands.
var fixedForms = map[syntax.Op]string{
	syntax.OpNoMatch:        noCharacter,
	syntax.OpEmptyMatch:     `(?:)`,
	syntax.OpAnyCharNotNL:   `[^\n]`,
	syntax.OpAnyChar:        anyCharacter,
	syntax.OpBeginText:      `^`,
	syntax.OpEndText:        `$`,
	syntax.OpWordBoundary:   `\b`,
	syntax.OpNoWordBoundary: `\B`,
}

// format drops the names of groups and the laziness of repeats, which do not decide whether a string matches.
func format(re *syntax.Regexp) string {
	switch re.Op {
	case syntax.OpLiteral:
		return formatLiteral(re)
	case syntax.OpCharClass:
		return formatClass(re.Rune)
	case syntax.OpCapture:
		return "(" + format(re.Sub[0]) + ")"
	case syntax.OpStar, syntax.OpPlus, syntax.OpQuest, syntax.OpRepeat:
		return formatOperand(re.Sub[0]) + formatRepeat(re)
	case syntax.OpConcat:
		var text string
		for _, part := range re.Sub {
			if part.Op == syntax.OpAlternate {
				text += formatOperand(part)
			} else {
				text += format(part)
			}
		}
		return text
	case syntax.OpAlternate:
		var choices []string
		for _, part := range re.Sub {
			choices = append(choices, format(part))
		}
		return strings.Join(choices, "|")
	}
	return fixedForms[re.Op]
}

// formatOperand puts anything but one character, class or group in parentheses.
func formatOperand(re *syntax.Regexp) string {
	switch re.Op {
	case syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL, syntax.OpCapture:
		return format(re)
	case syntax.OpLiteral:
		if len(re.Rune) == 1 {
			return format(re)
		}
	}
	return "(?:" + format(re) + ")"
}

func formatRepeat(re *syntax.Regexp) string {
	switch {
	case re.Op == syntax.OpStar:
		return "*"
	case re.Op == syntax.OpPlus:
		return "+"
	case re.Op == syntax.OpQuest:
		return "?"
	case re.Max == re.Min:
		return fmt.Sprintf("{%d}", re.Min)
	case re.Max < 0:
		return fmt.Sprintf("{%d,}", re.Min)
	}
	return fmt.Sprintf("{%d,%d}", re.Min, re.Max)
}

func formatLiteral(re *syntax.Regexp) string {
	var text string
	for _, r := range re.Rune {
		switch {
		case unicode.Is(unicode.Cs, r):
			// No string of Go's has half of a surrogate pair.
			text += noCharacter
		case re.Flags&syntax.FoldCase != 0 && unicode.SimpleFold(r) != r:
			text += "[" + string(r)
			for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
				text += string(other)
			}
			text += "]"
		default:
			text += formatCharacter(r, `$()*+.?[\]^{|}`)
		}
	}
	return text
}

// formatCharacter escapes the special characters. One above \xff stands for itself, since Go
// and JavaScript share no escape for it.
func formatCharacter(r rune, special string) string {
	switch {
	case strings.ContainsRune(special, r):
		return `\` + string(r)
	case r == '\n':
		return `\n`
	case r == '\t':
		return `\t`
	case r == '\r':
		return `\r`
	case r <= unicode.MaxLatin1 && !unicode.IsPrint(r):
		return fmt.Sprintf(`\x%02x`, r)
	}
	return string(r)
}
