package config

import (
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/internal/base/suggest"
)

// Setting describes one tagged field.
type Setting struct {
	Key  string
	Help string
	// IsFlag says that the command line has the setting too.
	IsFlag bool
	Type   reflect.Type

	shorthand   string
	role        string
	instead     string
	endings     []string
	otherType   string
	isRequired  bool
	isReporting bool
	// owner is the struct that declares it, at index.
	owner reflect.Type
	index []int
}

// The values of the tag "is".
const (
	outputRole     = "output"
	outputFileRole = "output file"
	patternsRole   = "patterns"
	inputsRole     = "inputs"
	inputRole      = "input"
	headerRole     = "header"
	templateRole   = "template"
	nameRole       = "name"
	goFileRole     = "Go file name"
	nameOrDotRole  = "name or dot"
)

func (s Setting) isOutput() bool { return s.role == outputRole || s.role == outputFileRole }

func (s Setting) isPath() bool {
	return s.isOutput() || s.role == inputRole || s.role == headerRole || s.role == templateRole
}

// settingsByType holds the answers of settingsOf, which is asked each time that a generator reads its options.
var settingsByType sync.Map

// settingsOf also finds the fields of embedded structs. A nil type has none.
func settingsOf(owner reflect.Type) []Setting {
	if owner == nil {
		return nil
	}
	if known, isKnown := settingsByType.Load(owner); isKnown {
		return known.([]Setting)
	}
	var settings []Setting
	for _, field := range reflect.VisibleFields(owner) {
		has := func(tag string) bool {
			_, found := field.Tag.Lookup(tag)
			return found
		}
		if !has("key") {
			continue
		}
		settings = append(settings, Setting{
			Key:         field.Tag.Get("key"),
			Help:        field.Tag.Get("help"),
			IsFlag:      has("flag"),
			Type:        field.Type,
			shorthand:   field.Tag.Get("short"),
			role:        field.Tag.Get("is"),
			instead:     field.Tag.Get("instead"),
			endings:     strings.Fields(field.Tag.Get("ends")),
			otherType:   field.Tag.Get("or"),
			isRequired:  has("required"),
			isReporting: has("reporting"),
			owner:       owner,
			index:       field.Index,
		})
	}
	settingsByType.Store(owner, settings)
	return settings
}

func lookup(settings []Setting, key string) (Setting, error) {
	var keys []string
	for _, setting := range settings {
		if setting.Key == key {
			return setting, nil
		}
		keys = append(keys, setting.Key)
	}
	return Setting{}, fmt.Errorf("unknown key %q; %s", key, suggest.Hint(key, keys))
}
