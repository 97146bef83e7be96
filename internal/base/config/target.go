package config

import (
	"cmp"
	"maps"
	"reflect"
	"regexp"
	"slices"

	"go.yaml.in/yaml/v3"
)

// TargetsKey is the setting that lists the targets, and nameKey names one of them.
const (
	TargetsKey = "targets"
	nameKey    = "name"
)

// Target is a part of a project with settings of its own.
type Target struct {
	Name string
	// Values holds only the keys that it sets.
	Values Values
}

// ofTarget returns the settings of one of the config's targets.
func (c *Config) ofTarget(target Target) *Config {
	values := c.displacedBy(target.Values)
	maps.Copy(values, target.Values)
	values[TargetsKey] = []Target(nil)
	config := c.Catalog.configOf(values)
	config.Name = target.Name
	return config
}

// Each returns the config of every target. Without targets, it returns c alone.
func (c *Config) Each() []*Config {
	if len(c.Targets) == 0 {
		return []*Config{c}
	}
	var each []*Config
	for _, target := range c.Targets {
		each = append(each, c.ofTarget(target))
	}
	return each
}

// isForTargets reports whether a target may set it.
func (s Setting) isForTargets() bool { return !s.isReporting && s.Key != TargetsKey }

var nameSetting = Setting{
	Key:  nameKey,
	Help: "The target's name, for --target.",
	Type: reflect.TypeFor[string](), isRequired: true,
}

// plainName needs no quoting in the lock or in a list of flags.
var plainName = regexp.MustCompile(`^[\pL\pN][\pL\pN._/-]*$`)

// decodeTargets leaves the values unchecked, since they depend on the top level's.
func (p *parser) decodeTargets(node *yaml.Node) []Target {
	if node.Kind != yaml.SequenceNode {
		p.fail(node, "%s must be a list; start each item with a dash", TargetsKey)
		return nil
	}
	var targets []Target
	lines := map[string]int{}
	for _, item := range node.Content {
		target := p.decodeTarget(resolveAlias(item))
		if line, isTaken := lines[target.Name]; isTaken && target.Name != "" {
			p.fail(item, "the target on line %d is called %s too; rename one", line, target.Name)
		}
		lines[target.Name] = item.Line
		targets = append(targets, target)
	}
	return targets
}

func (p *parser) decodeTarget(node *yaml.Node) Target {
	target := Target{Values: Values{}}
	settings := append([]Setting{nameSetting}, p.catalog.settings...)
	nodes := map[string]*yaml.Node{}
	p.eachEntry("a target", node, func(key, value *yaml.Node) {
		switch setting, err := lookup(settings, key.Value); {
		case err != nil:
			p.fail(key, "%v", err)
		case !setting.isForTargets():
			p.fail(key, "%s holds for the whole run; move it to the top level", setting.Key)
		case !isNull(value):
			nodes[setting.Key] = value
			target.Values[setting.Key] = p.decodeSetting(setting, value)
		}
	})
	target.Name, _ = target.Values[nameKey].(string)
	delete(target.Values, nameKey)
	if node.Kind == yaml.MappingNode && !plainName.MatchString(target.Name) {
		p.fail(cmp.Or(nodes[nameKey], node),
			"a target needs a name of letters, digits, dots and dashes; write one such as name: crds")
	}
	p.targetNodes = append(p.targetNodes, nodes)
	return target
}

func (c *Catalog) resolveTargets(targets []Target, dir string) []Target {
	resolved := slices.Clone(targets)
	for i, target := range targets {
		resolved[i].Values = c.resolve(target.Values, dir)
	}
	return resolved
}
