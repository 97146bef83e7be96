package helm

import (
	"strconv"
	"strings"

	"go.yaml.in/yaml/v2"
)

// deletedByHelm is what Go's templates print for a missing value. Helm deletes this text from all rendered output,
// even where it was meant, so no template action can produce it.
const deletedByHelm = "<no value>"

// literal returns a template that Helm renders to the same values as a YAML mapping has.
func literal(mapping []byte) (string, error) {
	text := string(mapping)
	if strings.Contains(text, deletedByHelm) {
		var err error
		if text, err = escapeDeletedText(text); err != nil {
			return "", err
		}
	}
	return escapeActions(text), nil
}

// literalScalar is literal for one string.
func literalScalar(text string) string { return escapeActions(doubleQuoted(text)) }

func escapeActions(text string) string { return strings.ReplaceAll(text, "{{", `{{ "{{" }}`) }

// doubleQuoted returns a YAML string in which Helm finds nothing to delete. YAML has all of Go's escapes.
func doubleQuoted(text string) string {
	return strings.ReplaceAll(strconv.Quote(text), deletedByHelm, `\x3cno value>`)
}

// escapeDeletedText writes a mapping again, so that the line
//
//	rule: self != '<no value>'
//
// becomes
//
//	rule: "self != '\x3cno value>'"
//
// YAML has escapes only between double quotes, and the library cannot be asked for either.
// So each such key or value is swapped for a numbered word while the library writes the
// mapping, and the word is then replaced in the text.
func escapeDeletedText(mapping string) (string, error) {
	var content yaml.MapSlice
	if err := yaml.Unmarshal([]byte(mapping), &content); err != nil {
		return "", err
	}
	words := standInsFor(mapping)
	written, err := yaml.Marshal(words.swap(content))
	if err != nil {
		return "", err
	}
	return words.restore(string(written)), nil
}

// standIns hands out words that are nowhere else in a mapping.
type standIns struct {
	prefix string
	// replacements holds each word, followed by the YAML that it stands for.
	replacements []string
}

func standInsFor(text string) *standIns {
	words := &standIns{prefix: "standIn"}
	for strings.Contains(text, words.prefix) {
		words.prefix += "X"
	}
	return words
}

// next returns a new word for some YAML.
func (s *standIns) next(yaml string) string {
	// The last letter keeps word 2 from being the start of word 20.
	word := s.prefix + strconv.Itoa(len(s.replacements)) + "Z"
	s.replacements = append(s.replacements, word, yaml)
	return word
}

func (s *standIns) restore(text string) string {
	return strings.NewReplacer(s.replacements...).Replace(text)
}

// swap returns decoded YAML with a word in the place of each string that Helm would damage.
func (s *standIns) swap(value any) any {
	switch value := value.(type) {
	case yaml.MapSlice:
		for i, entry := range value {
			value[i] = yaml.MapItem{Key: s.swap(entry.Key), Value: s.swap(entry.Value)}
		}
	case []any:
		for i, item := range value {
			value[i] = s.swap(item)
		}
	case string:
		if strings.Contains(value, deletedByHelm) {
			return s.next(doubleQuoted(value))
		}
	}
	return value
}
