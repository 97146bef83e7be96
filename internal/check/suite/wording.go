package suite

import (
	"regexp"
	"strings"
)

// Older servers print a value's type where newer ones print the value, or nothing; and they
// print a map as Go does. Suites that were written for them quote those forms.
var (
	typeForValue = regexp.MustCompile(`Invalid value: "(string|integer|number|boolean|object|array|null|)"(?:: |$)`)
	mapInGo      = regexp.MustCompile(`map\[string\]interface \{\}(\{[^{}]*\}?)`)
)

// valueOfType holds how each type is printed today, with the colon after it.
var valueOfType = map[string]string{
	"string": `"(?:[^"\\]|\\.)*": `, "integer": `-?\d+: `, "number": `[-+.e\d]+: `, "boolean": `(?:true|false): `,
	"null": `null: `, "": `(?:"(?:[^"\\]|\\.)*": |-?\d+: )?`,
}

// says reports whether an error holds the wanted text, in today's wording or in the older one.
func says(refusal error, wanted string) bool {
	if strings.Contains(refusal.Error(), wanted) {
		return true
	}
	wanted = mapInGo.ReplaceAllStringFunc(wanted, func(printed string) string {
		return strings.ReplaceAll(mapInGo.FindStringSubmatch(printed)[1], `, "`, `,"`)
	})
	pattern := typeForValue.ReplaceAllStringFunc(regexp.QuoteMeta(wanted), func(older string) string {
		return "(?:" + older + "|Invalid value: " + valueOfType[typeForValue.FindStringSubmatch(older)[1]] + ")"
	})
	// A text too long for a pattern does not match.
	matches, _ := regexp.MatchString(pattern, refusal.Error())
	return matches
}
