package config

import (
	"bytes"
	"encoding/json"
	"errors"
	"go/token"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// parser decodes YAML into settings, and goes on after a mistake to find the next.
type parser struct {
	catalog *Catalog
	path    string
	// targetNodes holds the nodes of each target's values, by key.
	targetNodes []map[string]*yaml.Node
	problems    []diag.Diagnostic
	items       map[listItem]token.Position
}

// listItem is a text in the list of a key.
type listItem struct{ key, text string }

func (p *parser) position(node *yaml.Node) token.Position {
	return token.Position{Filename: p.path, Line: node.Line, Column: node.Column}
}

func (p *parser) fail(node *yaml.Node, format string, args ...any) {
	p.problems = append(p.problems, diag.New(diag.BadConfig, p.position(node), format, args...))
}

var yamlErrorLine = regexp.MustCompile(`^yaml: (?:line ([0-9]+): )?`)

func (p *parser) syntaxError(err error) {
	line := 1
	if match := yamlErrorLine.FindStringSubmatch(err.Error()); match != nil && match[1] != "" {
		line, _ = strconv.Atoi(match[1])
	}
	cause := yamlErrorLine.ReplaceAllString(err.Error(), "")
	p.fail(&yaml.Node{Line: line}, "not valid YAML: %s; write key: value lines in UTF-8, indented with spaces", cause)
}

// onlyDocument returns the file's one document, or nil if it has none.
func (p *parser) onlyDocument(content []byte) (only *yaml.Node) {
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return only
		case err != nil:
			p.syntaxError(err)
			return only
		case len(document.Content) == 0 || isNull(document.Content[0]):
		case only != nil:
			p.fail(document.Content[0], "a second YAML document is not read; remove the --- line")
			return only
		default:
			only = document.Content[0]
		}
	}
}

func isNull(node *yaml.Node) bool { return node.Tag == "!!null" }

// decodeEntries adds a mapping's entries to values, and returns their nodes by key.
func (p *parser) decodeEntries(node *yaml.Node, settings []Setting, values Values) map[string]*yaml.Node {
	nodes := map[string]*yaml.Node{}
	p.eachEntry("the file", node, func(key, value *yaml.Node) {
		switch setting, err := lookup(settings, key.Value); {
		case err != nil:
			p.fail(key, "%v", err)
		case !isNull(value) || setting.Type.Kind() == reflect.Interface:
			nodes[setting.Key] = value
			values[setting.Key] = p.decodeSetting(setting, value)
		}
	})
	return nodes
}

func (p *parser) decodeSetting(setting Setting, node *yaml.Node) any {
	if setting.Key == TargetsKey {
		return p.decodeTargets(node)
	}
	value := reflect.New(setting.Type).Elem()
	p.decode(setting.Key, node, value)
	return value.Interface()
}

func (p *parser) decodeStruct(node *yaml.Node, target reflect.Value) {
	settings, values := settingsOf(target.Type()), Values{}
	p.decodeEntries(node, settings, values)
	if pos := target.FieldByName("Pos"); pos.IsValid() {
		pos.Set(reflect.ValueOf(p.position(node)))
	}
	for _, setting := range settings {
		field := target.FieldByIndex(setting.index)
		if value, isGiven := values[setting.Key]; isGiven {
			field.Set(reflect.ValueOf(value))
		}
		if setting.isRequired && strings.TrimSpace(field.String()) == "" {
			p.fail(node, "%s is missing; add it (%s)", setting.Key, strings.TrimSuffix(setting.Help, "."))
		}
	}
}

func (p *parser) eachEntry(name string, node *yaml.Node, visit func(key, value *yaml.Node)) {
	if node.Kind != yaml.MappingNode {
		p.fail(node, "%s must hold key: value lines", name)
		return
	}
	seen := map[string]int{}
	for pair := range slices.Chunk(node.Content, 2) {
		if line, repeated := seen[pair[0].Value]; repeated {
			p.fail(pair[0], "%q is already set on line %d; keep one", pair[0].Value, line)
			continue
		}
		seen[pair[0].Value] = pair[0].Line
		if pair[0].Tag != mergeTag {
			visit(pair[0], resolveAlias(pair[1]))
		}
	}
	for _, merged := range mergedInto(node, map[*yaml.Node]bool{}) {
		for pair := range slices.Chunk(merged.Content, 2) {
			if _, isSet := seen[pair[0].Value]; !isSet {
				seen[pair[0].Value] = pair[0].Line
				visit(pair[0], resolveAlias(pair[1]))
			}
		}
	}
}

// mergeTag is YAML's tag for the key <<.
const mergeTag = "!!merge"

// mergedInto returns the mappings that a mapping takes entries from, the strongest first.
func mergedInto(node *yaml.Node, seen map[*yaml.Node]bool) []*yaml.Node {
	var all []*yaml.Node
	for pair := range slices.Chunk(node.Content, 2) {
		if pair[0].Tag != mergeTag {
			continue
		}
		sources := []*yaml.Node{pair[1]}
		if pair[1].Kind == yaml.SequenceNode {
			sources = pair[1].Content
		}
		for _, source := range sources {
			if source = resolveAlias(source); source.Kind == yaml.MappingNode && !seen[source] {
				seen[source] = true
				all = slices.Concat(all, []*yaml.Node{source}, mergedInto(source, seen))
			}
		}
	}
	return all
}

func resolveAlias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func (p *parser) decode(key string, node *yaml.Node, target reflect.Value) {
	switch target.Kind() {
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		p.decode(key, node, target.Elem())
	case reflect.Struct:
		if node.Kind != yaml.MappingNode {
			p.fail(node, "%s must hold key: value lines", key)
			return
		}
		p.decodeStruct(node, target)
	case reflect.Map:
		target.Set(reflect.MakeMap(target.Type()))
		p.eachEntry(key, node, func(name, value *yaml.Node) {
			element := reflect.New(target.Type().Elem()).Elem()
			p.decode(key, value, element)
			target.SetMapIndex(reflect.ValueOf(name.Value), element)
			p.noteItem(key, name)
		})
	case reflect.Slice:
		p.decodeList(key, node, target)
	case reflect.Interface:
		target.Set(reflect.ValueOf(p.decodeUntyped(key, node)))
	case reflect.String:
		// The literal text, so that client-go: 0.40 is not the number 0.4.
		if node.Kind != yaml.ScalarNode {
			p.fail(node, "%s must be a single value", key)
		}
		target.SetString(node.Value)
	default:
		isFraction := node.Tag == "!!float" && target.Kind() != reflect.Float64
		if node.Kind != yaml.ScalarNode || isFraction || node.Decode(target.Addr().Interface()) != nil || !fitsJSON(target.Interface()) {
			p.fail(node, "%s must be %s", key, scalarNames[target.Kind()])
		}
	}
}

var scalarNames = map[reflect.Kind]string{reflect.Bool: "true or false", reflect.Int: "a whole number", reflect.Float64: "a number"}

func fitsJSON(value any) bool {
	_, err := json.Marshal(value)
	return err == nil
}

// decodeUntyped returns a null as raw JSON, which tells it from a key that is left out.
func (p *parser) decodeUntyped(key string, node *yaml.Node) any {
	var value any
	keepDatesAsText(node)
	switch {
	case node.Decode(&value) != nil || !fitsJSON(value):
		p.fail(node, "%s must be %s", key, "a value that JSON can hold")
	case value != nil:
		return value
	}
	return json.RawMessage("null")
}

// keepDatesAsText stops YAML from turning 2020-01-01 into a time, at any depth.
func keepDatesAsText(node *yaml.Node) {
	if node.Tag == "!!timestamp" {
		node.Tag = "!!str"
	}
	for _, part := range node.Content {
		keepDatesAsText(part)
	}
}

func (p *parser) decodeList(key string, node *yaml.Node, target reflect.Value) {
	items := node.Content
	switch {
	case node.Kind == yaml.ScalarNode && target.Type().Elem().Kind() == reflect.String:
		// The flag's own form: only: crd,deepcopy.
		for item := range strings.SplitSeq(node.Value, ",") {
			items = append(items, &yaml.Node{Kind: yaml.ScalarNode, Value: strings.TrimSpace(item), Line: node.Line})
		}
	case node.Kind != yaml.SequenceNode:
		p.fail(node, "%s must be a list; start each item with a dash", key)
		return
	}
	target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	for i, item := range items {
		p.decode(key, resolveAlias(item), target.Index(i))
		p.noteItem(key, item)
	}
}

// noteItem records where the file first has a text in the list or map of a key.
func (p *parser) noteItem(key string, item *yaml.Node) {
	if _, isKnown := p.items[listItem{key, item.Value}]; !isKnown && p.items != nil {
		p.items[listItem{key, item.Value}] = p.position(item)
	}
}
