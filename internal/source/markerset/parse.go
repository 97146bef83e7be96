package markerset

import (
	"reflect"
	"regexp"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/markersyntax"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/markers"
)

// Parse returns the value of a marker's text, with the letter case of fixed words
// corrected. Its error gives the cause and the right form.
func (v *Vocabulary) Parse(definition *markers.Definition, text string) (any, error) {
	value, err := ParseForm(v.forms[definition], text)
	if err != nil && (definition.Name == "kubebuilder:default" || definition == markers.KubernetesDefault) {
		if listed := ctools.DefaultListIn(text); listed != nil {
			return listed, nil
		}
	}
	if err != nil || len(definition.Words) == 0 {
		return value, err
	}
	corrected := reflect.New(reflect.TypeOf(value)).Elem()
	corrected.Set(reflect.ValueOf(value))
	for field, words := range definition.Words {
		if field == "" {
			correctCase(corrected, words)
		} else {
			correctCase(corrected.FieldByName(field), words)
		}
	}
	return corrected.Interface(), nil
}

var capitalBool = regexp.MustCompile(`=(True|TRUE|False|FALSE)\b`)

// ParseForm parses text by a form, and takes True for true where a string would not do.
func ParseForm(form markersyntax.Form, text string) (any, error) {
	value, err := form.Parse(text)
	if err != nil && capitalBool.MatchString(text) {
		return form.Parse(capitalBool.ReplaceAllStringFunc(text, strings.ToLower))
	}
	return value, err
}

// correctCase changes a string, or each string of a slice, to the word that it spells.
func correctCase(value reflect.Value, words []string) {
	if value.Kind() == reflect.Slice {
		for i := range value.Len() {
			correctCase(value.Index(i), words)
		}
		return
	}
	for _, word := range words {
		if strings.EqualFold(word, value.String()) {
			value.SetString(word)
		}
	}
}
