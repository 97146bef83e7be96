package lint

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// manifest is a CRD with what several rules need to know about it.
type manifest struct {
	*schema.CRD
	options Options
	// nodes holds the schema nodes of every version, and ownNodes the nodes that the user's code declares.
	nodes, ownNodes []*schema.Node
	// bytes is its size as JSON.
	bytes int
	// refusals are the errors of the server's own validation of a new CRD.
	refusals []refusal
	// undecodable says why the server could not even validate it.
	undecodable error
}

// newManifest only reads the CRD, so it may run while the model is being built.
func newManifest(ctx context.Context, crd *schema.CRD, options Options) *manifest {
	m := &manifest{CRD: crd, options: options, bytes: crd.Size()}
	// The server does not read what is over its limit, and nor do the rules about nodes.
	if m.bytes > requestLimit {
		return m
	}
	for _, v := range crd.Versions {
		v.Root.Walk(func(n *schema.Node) { m.nodes = append(m.nodes, n) })
	}
	m.ownNodes = slices.DeleteFunc(slices.Clone(m.nodes), func(n *schema.Node) bool { return !declarer(n).Owned })
	// The server's errors about a recursive type would only hide that cause.
	if !slices.ContainsFunc(m.nodes, isInexpressible) {
		m.validate(ctx)
	}
	return m
}

func (m *manifest) kind() *load.Type { return m.Main().Type }

// installs reports whether the server accepts the CRD's schemas. Values can be tried only on schemas that it accepts.
func (m *manifest) installs() bool {
	isOfNode := func(r refusal) bool { return r.node != nil }
	return m.bytes <= requestLimit && m.undecodable == nil && !slices.ContainsFunc(m.refusals, isOfNode) &&
		!slices.ContainsFunc(m.nodes, isInexpressible)
}

func (m *manifest) validate(ctx context.Context) {
	var errs field.ErrorList
	errs, m.undecodable = probe.ValidateCRD(ctx, m.Object)
	for _, err := range errs {
		m.refusals = append(m.refusals, locate(err, m.CRD))
	}
}

// refusalsAbout returns the server's errors that are one rule's to explain.
func (m *manifest) refusalsAbout(wanted topic) []refusal {
	return slices.DeleteFunc(slices.Clone(m.refusals), func(r refusal) bool { return r.topic() != wanted })
}
