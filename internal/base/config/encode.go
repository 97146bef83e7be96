package config

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Marshal returns a config file that holds those of the values that differ from
// the defaults. A target keeps all of its own.
func (c *Catalog) Marshal(values Values) ([]byte, error) {
	differing := maps.Clone(values)
	maps.DeleteFunc(differing, func(key string, value any) bool { return reflect.DeepEqual(value, c.defaults[key]) })
	document, err := c.encode(differing)
	if err != nil || len(document.Content) == 0 {
		return nil, err
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err = errors.Join(encoder.Encode(document), encoder.Close())
	return out.Bytes(), err
}

// encode puts the keys in the catalog's order, but the targets last.
func (c *Catalog) encode(values Values) (*yaml.Node, error) {
	mapping := &yaml.Node{Kind: yaml.MappingNode}
	add := func(key string, node *yaml.Node) {
		mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, node)
	}
	for _, setting := range append([]Setting{nameSetting}, c.settings...) {
		value, isGiven := values[setting.Key]
		if !isGiven || setting.Key == TargetsKey {
			continue
		}
		var node yaml.Node
		if err := node.Encode(value); err != nil {
			return nil, fmt.Errorf("encode %s: %w", setting.Key, err)
		}
		if words, isList := value.([]string); isList && len(strings.Join(words, ", ")) <= longestInlineList {
			node.Style = yaml.FlowStyle
		}
		add(setting.Key, &node)
	}
	if targets, _ := values[TargetsKey].([]Target); len(targets) > 0 {
		list, err := c.encodeTargets(targets)
		if err != nil {
			return nil, err
		}
		add(TargetsKey, list)
	}
	return mapping, nil
}

const longestInlineList = 80

func (c *Catalog) encodeTargets(targets []Target) (*yaml.Node, error) {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, target := range targets {
		values := Values{nameKey: target.Name}
		maps.Copy(values, target.Values)
		item, err := c.encode(values)
		if err != nil {
			return nil, err
		}
		list.Content = append(list.Content, item)
	}
	return list, nil
}
