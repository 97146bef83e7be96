package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var inheritedAtomic = rule{
	Rule: mistake("inherited-atomic", diag.Warning, "An inlined atomic struct makes its whole parent atomic."),
	node: checkInheritedAtomic,
}

func checkInheritedAtomic(r reporter, n *schema.Node) {
	if n.Schema.XMapType == nil || *n.Schema.XMapType != "atomic" {
		return
	}
	if n.Field != nil && statesMergeType(n.Field.Markers) {
		return
	}
	for _, inlined := range n.Inlined {
		owner := inlined.Field.Owner
		isChosen := statesMergeType(owner.Markers) || statesMergeType(inlined.Field.Markers)
		hasOtherFields := len(owner.Fields) > 1
		if owner.Package.Owned && hasOtherFields && !isChosen && slices.ContainsFunc(inlined.Types, isMarkedAtomic) {
			// A reference names one object, and so is meant to be replaced whole.
			r.isPedantic = strings.HasSuffix(owner.Name, "Ref") || strings.HasSuffix(owner.Name, "Reference")
			r.reportf(inlined.Field.Pos,
				"inlining %s makes all of %s atomic, so one field manager replaces it whole; "+
					"put +structType=granular or +structType=atomic on this field to say which you want",
				inlined.Field.Name, owner.Name)
		}
	}
}

func statesMergeType(all load.Markers) bool {
	return all.Has(markers.KubebuilderStructType, markers.MapType, markers.StructType)
}

func isMarkedAtomic(t *load.Type) bool {
	m := t.Markers.Winner(markers.KubebuilderStructType)
	return m != nil && fmt.Sprint(m.Value) == "atomic"
}
