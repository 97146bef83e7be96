package lint

import (
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var patchTag = rule{
	Rule: mistake("patch-tag", diag.Off,
		"A list has `+patchMergeKey` and no list type. Custom resources take no strategic merge patch, so it is replaced whole."),
	crd: func(r reporter, m *manifest) {
		eachUnreadTag(m, func(n *schema.Node, tag *load.Marker) {
			key, isMergeKey := strings.CutPrefix(tag.Text, "+patchMergeKey=")
			if isMergeKey && n.Schema.Type == "array" && n.Schema.XListType == nil {
				r.reportf(tag.Pos, "%s merges nothing in a custom resource, so each writer replaces the list; "+
					"add +listType=map and +listMapKey=%s, and have the elements require that field", tag.Text, key)
			}
		})
	},
}
