package validate

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// eachPart visits the fields or items of a value, each with its own steps.
func eachPart(value any, steps []string, visit func(step string, part any, steps []string)) {
	at := func(step string, part any) { visit(step, part, slices.Concat(steps, []string{step})) }
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			at(key, value[key])
		}
	case []any:
		for index, item := range value {
			at(strconv.Itoa(index), item)
		}
	}
}

// below returns nil where the schema ends.
func below(n *schema.Node, step string) *schema.Node {
	if n == nil {
		return nil
	}
	if child, exists := installed.Follow(n, []string{step}); exists {
		return child
	}
	return nil
}

// reportDeprecated prefers the comments in Go, since a CRD's descriptions may be cut.
func (i *inspection) reportDeprecated(value any, n, inGo *schema.Node, steps []string) {
	eachPart(value, steps, func(step string, part any, steps []string) {
		child, childInGo := below(n, step), below(inGo, step)
		if child == nil || part == nil {
			return
		}
		notice := load.DeprecationIn(child.Schema.Description)
		if childInGo != nil {
			notice = childInGo.Deprecation()
		}
		if notice == "" || !child.IsProperty() {
			i.reportDeprecated(part, child, childInGo, steps)
			return
		}
		i.reportf(deprecatedField, i.object.Locate(steps...), "%s is deprecated: %s %s",
			strings.TrimPrefix(child.Path(), "."), notice, i.cite(i.schema.KeywordPos(child, "", "")))
	})
}

func (i *inspection) reportUndecodable(n *schema.Node, steps []string, err error) {
	i.reportf(undecodableObject, i.object.Locate(steps...),
		"the server stores %s, but Go cannot decode it, which fails every List: %v %s",
		strings.TrimPrefix(n.Path(), "."), err, i.cite(n.Pos()))
}

// EachUndecodable visits the values in an object that its Go types cannot decode.
func EachUndecodable(obj map[string]any, inGo *schema.Node, visit func(n *schema.Node, steps []string, err error)) {
	var check func(value any, n *schema.Node, steps []string)
	check = func(value any, n *schema.Node, steps []string) {
		if err := decodeAlone(value, n); err != nil {
			visit(n, steps, err)
			return
		}
		eachPart(value, steps, func(step string, part any, steps []string) {
			if child := below(n, step); child != nil {
				check(part, child, steps)
			}
		})
	}
	check(obj, inGo, nil)
}

// decodeAlone tries to decode a value into its Go type. It empties a list or map first, since each item or field is
// checked at its own node.
func decodeAlone(value any, n *schema.Node) error {
	switch value.(type) {
	case map[string]any:
		value = map[string]any{}
	case []any:
		value = []any{}
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return probe.Decode(n, encoded)
}
