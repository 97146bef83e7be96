package config

import (
	"bytes"
	"errors"
	"fmt"
	"go/token"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/suggest"
)

// Load returns the defaults overlaid with the crdsmith.yaml in root, if there
// is one, and what is wrong with that file.
func Load(root string) (Config, []diag.Diagnostic, error) {
	path := filepath.Join(root, FileName)
	content, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Config{}, nil, err
	}
	c, problems := Parse(path, content)
	if misnamed := filepath.Join(root, "crdsmith.yml"); err != nil && exists(misnamed) {
		problems = append(problems, diag.New(diag.BadConfig, token.Position{Filename: misnamed}, "this file is not read; rename it to %s", FileName))
	}
	if c.HeaderFile == "" && exists(filepath.Join(root, DefaultHeader)) {
		c.HeaderFile = DefaultHeader
	}
	c.resolvePaths(root)
	return c, problems, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Parse reads the content of a config file over the defaults.
func Parse(path string, content []byte) (Config, []diag.Diagnostic) {
	c := Default()
	p := parser{path: path}
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	for documents := 0; ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			p.syntaxError(err)
			break
		}
		if len(document.Content) == 0 || document.Content[0].Tag == "!!null" {
			continue
		}
		if documents++; documents > 1 {
			p.fail(document.Content[0], "a second YAML document is not read; remove the --- line")
			break
		}
		p.decodeConfig(document.Content[0], &c)
	}
	return c, diag.Sorted(p.problems)
}

type parser struct {
	path     string
	problems []diag.Diagnostic
}

func (p *parser) fail(node *yaml.Node, format string, args ...any) {
	pos := token.Position{Filename: p.path, Line: node.Line, Column: node.Column}
	p.problems = append(p.problems, diag.New(diag.BadConfig, pos, format, args...))
}

var yamlErrorLine = regexp.MustCompile(`^yaml: (?:line ([0-9]+): )?`)

func (p *parser) syntaxError(err error) {
	line := 1
	if match := yamlErrorLine.FindStringSubmatch(err.Error()); match != nil && match[1] != "" {
		line, _ = strconv.Atoi(match[1])
	}
	p.fail(&yaml.Node{Line: line}, "not valid YAML: %s; write key: value lines in UTF-8, indented with spaces", yamlErrorLine.ReplaceAllString(err.Error(), ""))
}

func (p *parser) decodeConfig(node *yaml.Node, c *Config) {
	values := p.decodeStruct(node, reflect.ValueOf(c).Elem())
	if len(p.problems) > 0 {
		return
	}
	for _, setting := range Settings() {
		value := values[setting.Key]
		if value == nil {
			continue
		}
		if err := c.check(setting); err != nil {
			p.fail(value, "%s: %v", setting.Key, err)
		} else if setting.role == "output" && leavesModule(setting.in(c).String()) {
			p.fail(value, "%s: %s is outside the module; write a path inside it, or pass --%s", setting.Key, value.Value, setting.Key)
		}
	}
	if rules := values["rules"]; rules != nil {
		for pair := range slices.Chunk(rules.Content, 2) {
			if err := checkRule(pair[0].Value, c.Rules[pair[0].Value]); err != nil {
				p.fail(pair[0], "rules: %v", err)
			}
		}
	}
	for i, acceptance := range c.Accept {
		if err := oneOf("rule", acceptance.Rule, diffRules()); err != nil {
			p.fail(values["accept"].Content[i], "accept: %v", err)
		}
	}
}

// decodeStruct fills target and returns the nodes of the values by key.
func (p *parser) decodeStruct(node *yaml.Node, target reflect.Value) map[string]*yaml.Node {
	settings := settingsOf(target.Type())
	keys := make([]string, len(settings))
	for i, setting := range settings {
		keys[i] = setting.Key
	}
	values := map[string]*yaml.Node{}
	p.eachEntry("the file", node, func(key, value *yaml.Node) {
		i := slices.Index(keys, key.Value)
		switch {
		case i < 0:
			p.fail(key, "unknown key %q; %s", key.Value, suggest.Hint(key.Value, keys))
		case value.Tag != "!!null":
			values[key.Value] = value
			p.decode(key.Value, value, target.Field(i))
		}
	})
	for i, setting := range settings {
		if setting.required && strings.TrimSpace(target.Field(i).String()) == "" {
			p.fail(node, "%s is missing; add it. %s", setting.Key, setting.Help)
		}
	}
	return values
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
		visit(pair[0], resolveAlias(pair[1]))
	}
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
		p.decodeStruct(node, target)
	case reflect.Map:
		target.Set(reflect.MakeMap(target.Type()))
		p.eachEntry(key, node, func(name, value *yaml.Node) {
			element := reflect.New(target.Type().Elem()).Elem()
			p.decode(key, value, element)
			target.SetMapIndex(reflect.ValueOf(name.Value), element)
		})
	case reflect.Slice:
		p.decodeList(key, node, target)
	case reflect.String:
		// The literal text, so that client-go: 0.40 is not the number 0.4.
		if node.Kind != yaml.ScalarNode {
			p.fail(node, "%s must be a single value", key)
		}
		target.SetString(node.Value)
	default:
		if node.Kind != yaml.ScalarNode || node.Tag == "!!float" || node.Decode(target.Addr().Interface()) != nil {
			want := map[reflect.Kind]string{reflect.Bool: "true or false", reflect.Int: "a whole number"}[target.Kind()]
			p.fail(node, "%s must be %s", key, want)
		}
	}
}

func (p *parser) decodeList(key string, node *yaml.Node, target reflect.Value) {
	items := node.Content
	switch {
	case node.Kind == yaml.ScalarNode && target.Type().Elem().Kind() == reflect.String:
		// The flag's own form: only: crd,deepcopy.
		for item := range strings.SplitSeq(node.Value, ",") {
			items = append(items, &yaml.Node{Kind: yaml.ScalarNode, Value: strings.TrimSpace(item)})
		}
	case node.Kind != yaml.SequenceNode:
		p.fail(node, "%s must be a list; start each item with a dash", key)
		return
	}
	target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	for i, item := range items {
		p.decode(key, resolveAlias(item), target.Index(i))
	}
}

// Marshal returns a config file that holds what differs from the defaults.
func Marshal(c Config) ([]byte, error) {
	defaults := Default()
	document := yaml.Node{Kind: yaml.MappingNode}
	for _, setting := range Settings() {
		value := setting.in(&c).Interface()
		if reflect.DeepEqual(value, setting.in(&defaults).Interface()) {
			continue
		}
		var node yaml.Node
		if err := node.Encode(value); err != nil {
			return nil, fmt.Errorf("encode %s: %w", setting.Key, err)
		}
		document.Content = append(document.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: setting.Key}, &node)
	}
	if len(document.Content) == 0 {
		return nil, nil
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(&document), encoder.Close())
	return out.Bytes(), err
}
