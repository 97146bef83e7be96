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
	// version is the version of the new CRD in which the object is judged. readIn is the version in which the cluster has
	// served the object.
	version, readIn string
	// path is the path of a schema's node, and variant tells several causes there apart.
	path, variant string
}

// harm is what happens to one object. Its message is before, then the names of the hurt objects, then after.
type harm struct {
	cause
	before, after string
}

// hurt is a harm with all the objects that it hits. Its message is that of the first object.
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
