package pipeline

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// diff, validate and test need each CRD with the Go behind it, which the cache cannot hold. But they mostly need the Go of
// only a few CRDs: diff needs the CRDs that have changed, and the others need the CRDs of their objects. So the cache keeps
// a Brief of each CRD, with the unit's errors.
// A unit is parsed again only if it has been edited, or if the command needs one of its CRDs.

// Query says which CRDs a command needs whole.
type Query struct {
	Interest
	// Needs may be called concurrently, and more than once for a CRD. Without it, all CRDs are needed.
	Needs func(Target, Brief) bool
	// WantsDigests asks for Brief.Digest.
	WantsDigests bool
}

// Brief is what is known of a CRD without its Go.
type Brief struct {
	Name, Group, Kind       string
	Origin                  schema.Origin
	IsRequested, IsComplete bool
	// HasRules says that some schema has a CEL rule.
	HasRules bool
	// Digest is the SpecDigest of the CRD.
	Digest [sha256.Size]byte
}

// SpecDigest is the same for CRDs with the same spec, whether they come from Go or from a file.
func SpecDigest(crd *apiextensionsv1.CustomResourceDefinition) [sha256.Size]byte {
	// A spec from a file always encodes. A spec that fails to encode gets the digest of no bytes, and so matches no file.
	encoded, _ := json.Marshal(crd.Spec)
	return sha256.Sum256(encoded)
}

// CRDSet is one target's answer to a Query.
type CRDSet struct {
	Target  Target
	Listing *load.Listing
	// Whole holds the CRDs that the Query needs, and every other CRD of the same units. Omitted holds the rest.
	Whole   []*schema.CRD
	Omitted []Brief
	// Groups are the API groups of the requested packages.
	Groups   []string
	Silences []diag.Silence
	// Existing are the CRDs of existing-crds.
	Existing []crdfile.CRD
	// Refusals are the errors that make the CRDs unsound.
	Refusals []diag.Diagnostic
}

// FindCRDs returns the CRDs of each target, and generates nothing. Its error may be a diag.Diagnostic.
func FindCRDs(ctx context.Context, request Request, query Query) ([]*CRDSet, error) {
	request.query = &query
	b, err := start(ctx, request)
	if err != nil {
		return nil, err
	}
	if err := b.complete(ctx); err != nil {
		return nil, err
	}
	b.trimCache()

	var all []*CRDSet
	for _, r := range b.runs {
		out := r.merged()
		set := &CRDSet{
			Target: r.Target, Listing: r.listing, Groups: out.Groups, Silences: out.Silences,
			Existing: r.knownCRDs.Files, Refusals: b.refusalsOf(r, out.Findings),
		}
		for _, u := range r.units {
			if u.kept != nil {
				set.Whole = append(set.Whole, u.kept.CRDs...)
			} else {
				set.Omitted = append(set.Omitted, u.outcome.Briefs...)
			}
		}
		all = append(all, set)
	}
	return all, nil
}

// isNeeded reports whether the command wants the model of a unit that has its outcome.
func (u *unit) isNeeded() bool {
	query := u.run.query
	return query != nil && slices.ContainsFunc(u.outcome.Briefs, func(crd Brief) bool {
		return query.Needs == nil || query.Needs(u.run.Target, crd)
	})
}

// describe stands in place of generate for a Query.
func (a *analysis) describe() outcome {
	out := outcome{Findings: a.refusals(), Silences: a.silences, IsBroken: a.model == nil}
	if a.model == nil {
		return out
	}
	for _, p := range a.prog.Requested() {
		group, _, _ := p.GroupVersion()
		out.Groups = append(out.Groups, group)
	}
	out.Briefs = parallel.Map(a.model.CRDs, a.briefOf)
	return out
}

func (a *analysis) briefOf(crd *schema.CRD) Brief {
	spec := crd.Object.Spec
	brief := Brief{
		Name: crd.Object.Name, Group: spec.Group, Kind: spec.Names.Kind,
		Origin: crd.Origin, IsRequested: crd.IsRequested(), IsComplete: crd.Complete(),
	}
	for _, version := range crd.Versions {
		if version.Root != nil {
			version.Root.Walk(func(n *schema.Node) { brief.HasRules = brief.HasRules || len(n.Schema.XValidations) > 0 })
		}
	}
	if a.run.query.WantsDigests {
		brief.Digest = SpecDigest(crd.Object)
	}
	return brief
}
