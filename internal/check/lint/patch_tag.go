package lint

import (
	"go/token"
	"regexp"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var patchTag = rule{
	Rule: mistake("patch-tag", diag.Off,
		"A list has `+patchMergeKey` and no list type. Custom resources take no strategic merge patch, so it is replaced whole."),
	crd: func(r reporter, m *manifest) {
		hasComment := map[*schema.Node]bool{}
		eachUnreadTag(m, func(n *schema.Node, tag *load.Marker) {
			if key, isMergeKey := strings.CutPrefix(tag.Text, "+patchMergeKey="); isMergeKey {
				hasComment[n] = true
				checkMergeKey(r, n, tag.Pos, tag.Text, key)
			}
		})
		for _, n := range m.ownNodes {
			if !n.IsProperty() || hasComment[n] || n.Field.Node.Tag == nil {
				continue
			}
			if match := mergeKeyInTag.FindStringSubmatch(n.Field.Node.Tag.Value); match != nil {
				checkMergeKey(r, n, n.Field.Pos, match[0], match[1])
			}
		}
	},
}

var mergeKeyInTag = regexp.MustCompile(`patchMergeKey:"([^"]*)"`)

func checkMergeKey(r reporter, n *schema.Node, pos token.Position, written, key string) {
	if n.Schema.Type == "array" && n.Schema.XListType == nil {
		r.reportf(pos, "%s merges nothing in a custom resource, so each writer replaces the list; "+
			"add +listType=map and +listMapKey=%s, and have the elements require that field", written, key)
	}
}
