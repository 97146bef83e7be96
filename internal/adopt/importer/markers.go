package importer

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/markers"
)

const (
	validationMarker = "+kubebuilder:validation:"
	enumMarker       = validationMarker + "Enum="
)

// allMarkers returns the lines that turn the schema which a field's type and comment give into the original.
func (p *goPackage) allMarkers(given props, s *shape) []string {
	lines, given := p.markersFor(given, s.schema, mergeMarkerOf(s))
	if s.form == list {
		ofItems, items := p.markersFor(*given.Items.Schema, s.children[0].schema, "")
		if forItems := aboutItems(ofItems); forItems != nil {
			lines, given = append(lines, forItems...), withElement(given, items)
		}
	}
	return append(lines, overridesFor(given, *s.schema)...)
}

func mergeMarkerOf(s *shape) string {
	if s.form == dictionary {
		return "+mapType="
	}
	return "+structType="
}

// aboutItems turns markers into their forms for the items of a list. It returns nil unless all have one.
func aboutItems(lines []string) []string {
	var forItems []string
	for _, line := range lines {
		rest, isValidation := strings.CutPrefix(line, validationMarker)
		if !isValidation || rest == "EmbeddedResource" {
			return nil
		}
		forItems = append(forItems, validationMarker+"items:"+rest)
	}
	return forItems
}

// markersFor returns the markers for the keywords that given lacks, and the schema that results.
//
// Marker syntax cannot say every value, and reads some as others. So each spelling is parsed and
// applied as crdsmith generate will, and counts only if that gives just the wanted value.
func (p *goPackage) markersFor(given props, wanted *props, mergeMarker string) (lines []string, result props) {
	for _, keyword := range keywords {
		if keyword.isIn(&given) || !keyword.isIn(wanted) {
			continue
		}
		goal := given
		keyword.copy(&goal, wanted)
		for _, spelling := range spellingsOf(keyword.name, wanted, mergeMarker) {
			if got, isApplied := p.apply(spelling, given); isApplied && len(ownDifferences(got, goal)) == 0 {
				lines, given = append(lines, spelling...), goal
				break
			}
		}
	}
	return lines, given
}

func (p *goPackage) apply(lines []string, to props) (props, bool) {
	for _, line := range lines {
		definition := p.vocabulary.Lookup(line, markers.Field)
		if definition == nil || strings.TrimSpace(line) != line || strings.ContainsFunc(line, isUnprintable) {
			return to, false
		}
		value, err := p.vocabulary.Parse(definition, line)
		if err != nil || ctools.ApplyToSchema(value, &to, nil, nil) != nil {
			return to, false
		}
	}
	return to, true
}

func isUnprintable(r rune) bool { return !unicode.IsPrint(r) }

// spellingsOf returns the ways to state a keyword, the most readable first. Each way is one line or several.
func spellingsOf(keyword string, node *props, mergeMarker string) [][]string {
	either := func(prefix string, values ...string) [][]string {
		var ways [][]string
		for _, value := range values {
			ways = append(ways, []string{prefix + value})
		}
		return ways
	}
	goName := strings.ToUpper(keyword[:1]) + keyword[1:]
	switch value := string(keywordNamed[keyword].encode(node)); keyword {
	case "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "uniqueItems",
		"minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties":
		return either(validationMarker+goName+"=", value)
	case "format":
		return either(validationMarker+"Format=", bareOrQuoted(node.Format))
	case "pattern":
		return either(validationMarker+"Pattern=", "`"+node.Pattern+"`", strconv.Quote(node.Pattern))
	case "enum":
		return either(enumMarker, enumList(node.Enum, bareOrQuoted), enumList(node.Enum, strconv.Quote))
	case "default", "example":
		return either("+kubebuilder:"+keyword+"=", value, strings.NewReplacer("[", "{", "]", "}").Replace(value))
	case "title":
		return either("+kubebuilder:title=", strconv.Quote(node.Title))
	case "nullable":
		return either("+nullable", "")
	case "x-kubernetes-preserve-unknown-fields":
		return either("+kubebuilder:pruning:PreserveUnknownFields", "")
	case "x-kubernetes-embedded-resource":
		return either(validationMarker+"EmbeddedResource", "")
	case "x-kubernetes-list-type":
		return either("+listType=", *node.XListType)
	case "x-kubernetes-map-type":
		return either(mergeMarker, *node.XMapType)
	case "x-kubernetes-list-map-keys":
		return [][]string{each(node.XListMapKeys, func(key string) string { return "+listMapKey=" + bareOrQuoted(key) })}
	case "x-kubernetes-validations":
		return [][]string{each(node.XValidations, ruleMarker)}
	}
	return nil
}

func each[T any](values []T, spell func(T) string) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = spell(value)
	}
	return texts
}

var bareWord = regexp.MustCompile(`^[A-Za-z][\w-]*$`)

func bareOrQuoted(text string) string {
	if bareWord.MatchString(text) {
		return text
	}
	return strconv.Quote(text)
}

func enumList(values []apiextensionsv1.JSON, spellText func(string) string) string {
	return strings.Join(each(values, func(value apiextensionsv1.JSON) string {
		var text string
		if json.Unmarshal(value.Raw, &text) != nil {
			return string(value.Raw)
		}
		return spellText(text)
	}), ";")
}

func ruleMarker(rule apiextensionsv1.ValidationRule) string {
	line := validationMarker + "XValidation:rule=" + strconv.Quote(rule.Rule) +
		argument("message", rule.Message) + argument("messageExpression", rule.MessageExpression) + argument("fieldPath", rule.FieldPath)
	if rule.Reason != nil {
		line += argument("reason", string(*rule.Reason))
	}
	if rule.OptionalOldSelf != nil {
		line += fmt.Sprintf(",optionalOldSelf=%t", *rule.OptionalOldSelf)
	}
	return line
}

// argument returns a marker's argument with the comma before it, or nothing for an empty text.
func argument(name, text string) string {
	if text == "" {
		return ""
	}
	return "," + name + "=" + strconv.Quote(text)
}
