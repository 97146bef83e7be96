package config

import (
	"encoding/json"
	"reflect"

	"github.com/crdsmith/crdsmith/internal/diag"
)

type jsonSchema struct {
	Schema        string                 `json:"$schema,omitempty"`
	Description   string                 `json:"description,omitempty"`
	Type          []string               `json:"type,omitempty"`
	Enum          []string               `json:"enum,omitempty"`
	Items         *jsonSchema            `json:"items,omitempty"`
	Required      []string               `json:"required,omitempty"`
	Properties    map[string]*jsonSchema `json:"properties,omitempty"`
	PropertyNames *jsonSchema            `json:"propertyNames,omitempty"`
	// AdditionalProperties is false or a schema.
	AdditionalProperties any `json:"additionalProperties,omitempty"`
}

// JSONSchema describes crdsmith.yaml to editors.
func JSONSchema() ([]byte, error) {
	schema := schemaOf(reflect.TypeFor[Config]())
	schema.Schema = "http://json-schema.org/draft-07/schema#"
	schema.Description = "Settings for crdsmith, at the root of a Go module."
	schema.Properties["only"].Items.Enum = Generators
	schema.Properties["format"].Enum = diag.Formats
	schema.Properties["client-go"].Type = []string{"string", "number"}
	schema.Properties["year"].Type = []string{"string", "integer"}
	schema.Properties["rules"].PropertyNames = &jsonSchema{Enum: diag.IDs()}
	schema.Properties["rules"].AdditionalProperties = &jsonSchema{Enum: severities}
	schema.Properties["accept"].Items.Properties["rule"].Enum = diffRules()
	text, err := json.MarshalIndent(schema, "", "  ")
	return append(text, '\n'), err
}

func schemaOf(goType reflect.Type) *jsonSchema {
	switch goType.Kind() {
	case reflect.Pointer:
		return schemaOf(goType.Elem())
	case reflect.Bool:
		return &jsonSchema{Type: []string{"boolean"}}
	case reflect.Int:
		return &jsonSchema{Type: []string{"integer"}}
	case reflect.Map:
		return &jsonSchema{Type: []string{"object"}, AdditionalProperties: schemaOf(goType.Elem())}
	case reflect.Slice:
		list := &jsonSchema{Type: []string{"array"}, Items: schemaOf(goType.Elem())}
		if goType.Elem().Kind() == reflect.String {
			list.Type = append(list.Type, "string")
		}
		return list
	case reflect.Struct:
		object := &jsonSchema{Type: []string{"object"}, Properties: map[string]*jsonSchema{}, AdditionalProperties: false}
		for _, setting := range settingsOf(goType) {
			object.Properties[setting.Key] = schemaOf(setting.Type)
			object.Properties[setting.Key].Description = setting.Help
			if setting.required {
				object.Required = append(object.Required, setting.Key)
			}
		}
		return object
	default:
		return &jsonSchema{Type: []string{"string"}}
	}
}
