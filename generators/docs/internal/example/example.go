// Package example finds a small object that the server takes.
//
// It starts from the required fields. While CEL rules refuse that, it tries to set or change one
// of the fields that they name, and keeps each change that leaves fewer causes.
package example

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

// mostTries bounds the search, of which each step is a request.
const mostTries = 400

// choices holds the optional nodes that are set, and the values of some. Nil stands for the plainest one.
type choices map[*schema.Node]any

type search struct {
	version  *schema.Version
	endpoint *admit.Endpoint
	// name is a node for metadata.name, which the schema does not have.
	name  *schema.Node
	tries int
}

// Of returns an object of a version, or else the server's last reason against one.
func Of(v *schema.Version) (object map[string]any, reason string) {
	endpoint, err := admit.Install(v.CRD.Object, probe.Linked, true).Endpoint(v.Name)
	if err != nil {
		return nil, err.Error()
	}
	s := &search{version: v, endpoint: endpoint, name: &schema.Node{}}
	best := choices{}
	if spec := v.Root.Child("spec"); spec != nil {
		best[spec] = nil
	}
	causes := s.judge(best)
	for len(causes) > 0 {
		better, fewer := s.improve(best, causes, 2)
		if better == nil {
			return nil, causes[0].Field + ": " + causes[0].Message
		}
		best, causes = better, fewer
	}
	return s.object(best), ""
}

func (s *search) object(c choices) map[string]any {
	object := c.fieldsOf(s.version.Root)
	name, isChosen := c[s.name].(string)
	if !isChosen {
		name = "example"
	}
	spec := s.version.CRD.Object.Spec
	object["apiVersion"], object["kind"], object["metadata"] = spec.Group+"/"+s.version.Name, spec.Names.Kind, map[string]any{"name": name}
	return object
}

func (s *search) judge(c choices) []admit.Cause {
	s.tries++
	answer, err := s.endpoint.Send(admit.Request{Sent: &unstructured.Unstructured{Object: s.object(c)}})
	if err != nil {
		cause := admit.Cause{}
		cause.Message = err.Error()
		return []admit.Cause{cause}
	}
	causes := answer.Causes()
	slices.SortStableFunc(causes, func(a, b admit.Cause) int { return cmp.Compare(a.Field, b.Field) })
	return causes
}

// improve returns choices with fewer causes, or nil if no run of up to depth changes finds any. It takes several
// changes because one may only trade a cause for another, as when it adds a struct that has a rule of its own.
func (s *search) improve(c choices, causes []admit.Cause, depth int) (choices, []admit.Cause) {
	type trial struct {
		choices choices
		causes  []admit.Cause
	}
	var traded []trial
	for _, changed := range s.changes(c, causes) {
		if s.tries > mostTries {
			return nil, nil
		}
		left := s.judge(changed)
		isOfRules := !slices.ContainsFunc(left, func(cause admit.Cause) bool { return cause.Rule == nil })
		switch {
		case !isOfRules:
		case len(left) < len(causes):
			return changed, left
		case len(left) == len(causes) && left[0].StatusCause != causes[0].StatusCause:
			traded = append(traded, trial{changed, left})
		}
	}
	for i := 0; i < len(traded) && depth > 1; i++ {
		if better, fewer := s.improve(traded[i].choices, traded[i].causes, depth-1); better != nil {
			return better, fewer
		}
	}
	return nil, nil
}

// changes returns the choices that differ in one node which a failing rule names.
func (s *search) changes(c choices, causes []admit.Cause) []choices {
	var all []choices
	try := func(n *schema.Node, values []any) {
		for _, value := range values {
			changed := maps.Clone(c)
			changed[n] = value
			for above := n.Parent; above != nil; above = above.Parent {
				changed[above] = nil
			}
			all = append(all, changed)
		}
	}
	for _, cause := range causes {
		if cause.Rule == nil {
			continue
		}
		at, _ := installed.Follow(s.version.Root, cause.Rule.Path)
		reading := probe.Read(at, at.Schema.XValidations[cause.Rule.Index].Rule)
		at.Walk(func(n *schema.Node) {
			if reading.Mentioned[n] || n == at {
				try(n, valuesToTry(n, reading.Literals()))
			}
		})
		if at.Parent == nil {
			try(s.name, reading.Literals())
		}
	}
	return all
}
