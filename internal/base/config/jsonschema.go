package config

import (
	"cmp"
	"encoding/json"
	"reflect"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

type jsonSchema struct {
	Schema        string                 `json:"$schema,omitempty"`
	Ref           string                 `json:"$ref,omitempty"`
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
func (c *Catalog) JSONSchema() ([]byte, error) {
	schema := objectOf(c.settings)
	schema.Schema = "http://json-schema.org/draft-07/schema#"
	schema.Description = "Settings for crdsmith, at the root of a project."
	for key, property := range schema.Properties {
		cmp.Or(property.Items, property).Enum = c.Choices(key)
	}
	schema.Properties[TargetsKey].Items = c.targetSchema()
	schema.Properties["rules"].PropertyNames = &jsonSchema{Enum: c.Rules.IDs(diag.BySeverity)}
	schema.Properties["rules"].AdditionalProperties = &jsonSchema{Enum: severities}
	schema.Properties["accept"].Items.Properties["rule"].Enum = c.Rules.IDs(diag.ByAcceptance)
	text, err := json.MarshalIndent(schema, "", "  ")
	return append(text, '\n'), err
}

func (c *Catalog) targetSchema() *jsonSchema {
	target := objectOf([]Setting{nameSetting})
	for _, setting := range c.settings {
		if setting.isForTargets() {
			target.Properties[setting.Key] = &jsonSchema{Ref: "#/properties/" + setting.Key}
		}
	}
	return target
}

func objectOf(settings []Setting) *jsonSchema {
	object := &jsonSchema{Type: []string{"object"}, Properties: map[string]*jsonSchema{}, AdditionalProperties: false}
	for _, setting := range settings {
		property := schemaOf(setting.Type)
		property.Description = setting.Help
		if setting.otherType != "" {
			property.Type = append(property.Type, setting.otherType)
		}
		object.Properties[setting.Key] = property
		if setting.isRequired {
			object.Required = append(object.Required, setting.Key)
		}
	}
	return object
}

func schemaOf(goType reflect.Type) *jsonSchema {
	switch goType.Kind() {
	case reflect.Pointer:
		return schemaOf(goType.Elem())
	case reflect.Bool:
		return &jsonSchema{Type: []string{"boolean"}}
	case reflect.Int:
		return &jsonSchema{Type: []string{"integer"}}
	case reflect.Float64:
		return &jsonSchema{Type: []string{"number"}}
	case reflect.Interface:
		return &jsonSchema{}
	case reflect.Map:
		return &jsonSchema{Type: []string{"object"}, AdditionalProperties: schemaOf(goType.Elem())}
	case reflect.Slice:
		list := &jsonSchema{Type: []string{"array"}, Items: schemaOf(goType.Elem())}
		if goType.Elem().Kind() == reflect.String {
			list.Type = append(list.Type, "string")
		}
		return list
	case reflect.Struct:
		return objectOf(settingsOf(goType))
	default:
		return &jsonSchema{Type: []string{"string"}}
	}
}
