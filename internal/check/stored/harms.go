package stored

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/shipped/migrate"
)

// cause is the same for all objects that are hurt in one way.
type cause struct {
	rule diag.Rule
	// version is the new CRD's, and readIn the one that the cluster has served the object in.
	version, readIn string
	// path is the path of a schema's node, and variant tells several causes there apart.
	path, variant string
}

// harm is what happens to one object. Its sentence has the names of the objects between before and after.
type harm struct {
	cause
	before, after string
}

// hurt is a harm with all its objects. It has the words of the first.
type hurt struct {
	harm
	objects migrate.Objects
}

func (h *hurt) describe() string { return fmt.Sprint(h.before, " ", h.objects, h.after) }

type harms struct {
	mostNames int
	all       []*hurt
	byCause   map[cause]*hurt
}

func (h *harms) add(obj *unstructured.Unstructured, found []harm) {
	if h.byCause == nil {
		h.byCause = map[cause]*hurt{}
	}
	isCounted := map[cause]bool{}
	for _, one := range found {
		if h.byCause[one.cause] == nil {
			h.byCause[one.cause] = &hurt{harm: one}
			h.all = append(h.all, h.byCause[one.cause])
		}
		if !isCounted[one.cause] {
			h.byCause[one.cause].objects.Add(obj, h.mostNames)
		}
		isCounted[one.cause] = true
	}
}
