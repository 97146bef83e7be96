package cluster

import (
	"context"
	"fmt"
	"go/token"
	"math"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/metadata"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/stored"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/server/probe"
	"github.com/crdsmith/crdsmith/internal/shipped/migrate"
)

// Preflight is one call of preflight. It only reads.
type Preflight struct {
	*Cluster
	Kinds *installed.Set
	// HasWholeGroups says that Kinds has every kind of its API groups. Any other kind that the cluster has in those groups
	// has then been removed.
	HasWholeGroups bool
	// NamesAll lifts the limit on the objects that a finding names.
	NamesAll bool
	// Progress is told what is being done.
	Progress func(string)

	found                 []diag.Diagnostic
	crds, absent, objects int
}

// Run returns the findings, and a line with the counts.
func (p *Preflight) Run(ctx context.Context) (found []diag.Diagnostic, summary string, err error) {
	for _, kind := range p.Kinds.Kinds {
		if forms := p.Kinds.Where(func(other *installed.Kind) bool { return other.Name == kind.Name }); len(forms) > 1 {
			return nil, "", fmt.Errorf("the targets %s and %s have different CRDs for %s; pass --target with the one that the cluster gets",
				forms[0].Target, forms[1].Target, kind.Name)
		}
	}
	for _, kind := range p.Kinds.Kinds {
		if err := p.check(ctx, kind); err != nil {
			return nil, "", p.explain(err)
		}
	}
	if p.HasWholeGroups {
		if err := p.findAbandoned(ctx); err != nil {
			return nil, "", p.explain(err)
		}
	}
	summary = fmt.Sprintf("CRDs: %d compared, %d not in the cluster; objects: %d checked", p.crds, p.absent, p.objects)
	return append(p.found, p.Kinds.Unusable(ctx)...), summary, ctx.Err()
}

func (p *Preflight) check(ctx context.Context, kind *installed.Kind) error {
	kind.Use()
	live, err := p.liveCRD(ctx, kind.Name)
	if apierrors.IsNotFound(err) {
		p.absent++
		return nil
	} else if err != nil {
		return err
	}
	// Run reports a CRD that would not install. Its verdicts on objects would mean nothing.
	if kind.Refusal(ctx) != "" {
		return nil
	}
	mostNames := 50
	if p.NamesAll {
		mostNames = math.MaxInt
	}
	check := stored.New(live, kind, p.release(), mostNames)
	for _, name := range check.Versions() {
		seen := 0
		err := p.client.EachPage(ctx, resourceOf(live, name), func(page *unstructured.UnstructuredList) error {
			check.Add(name, page.Items)
			seen += len(page.Items)
			p.Progress(fmt.Sprintf("%s %s: %d objects", kind.Name, name, seen))
			return nil
		})
		if err != nil {
			return fmt.Errorf("cannot list %s in %s: %w", kind.Name, name, err)
		}
	}
	p.crds, p.objects = p.crds+1, p.objects+check.Objects
	p.found = append(p.found, check.Findings()...)
	return nil
}

func (c *Cluster) liveCRD(ctx context.Context, name string) (*apiextensionsv1.CustomResourceDefinition, error) {
	ref := migrate.CRDs
	ref.Name = name
	obj, err := c.client.Get(ctx, ref)
	if err != nil {
		return nil, err
	}
	crd := &apiextensionsv1.CustomResourceDefinition{}
	return crd, runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, crd)
}

func resourceOf(crd *apiextensionsv1.CustomResourceDefinition, version string) migrate.Ref {
	kind := schema.GroupVersionKind{Group: crd.Spec.Group, Version: version, Kind: crd.Spec.Names.Kind}
	return migrate.Ref{Kind: kind, Plural: crd.Spec.Names.Plural}
}

// release returns the server's Kubernetes release. If the server does not tell, it returns the release that crdsmith
// links, which checks the most.
func (c *Cluster) release() probe.Release {
	info, err := discovery.NewDiscoveryClientForConfigOrDie(c.config).ServerVersion() // the config has made a client before
	if err != nil {
		return probe.Linked
	}
	parsed, err := version.ParseGeneric(info.GitVersion)
	if err != nil || parsed.Major() != 1 {
		return probe.Linked
	}
	return min(max(probe.Release(parsed.Minor()), probe.Oldest), probe.Linked)
}

// findAbandoned reports the kinds that have objects, and that an installer may delete since the release lacks them.
func (p *Preflight) findAbandoned(ctx context.Context) error {
	crds := migrate.CRDs.Kind.GroupVersion().WithResource(migrate.CRDs.Plural)
	all, err := metadata.NewForConfigOrDie(p.config).Resource(crds).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	names := installed.Each(p.Kinds.Kinds, func(k *installed.Kind) string { return k.Name })
	groups := installed.Each(p.Kinds.Kinds, func(k *installed.Kind) string { return k.Spec.Group })
	for _, item := range all.Items {
		if _, group, _ := strings.Cut(item.Name, "."); !slices.Contains(groups, group) || slices.Contains(names, item.Name) {
			continue
		}
		crd, err := p.client.CRD(ctx, item.Name)
		if err != nil {
			return err
		}
		// The kind may be another project's, and closed to this user.
		page, err := p.client.Server.List(ctx, crd.Resource(crd.Storage().Name), metav1.ListOptions{Limit: 1})
		if err != nil || len(page.Items) > 0 {
			p.found = append(p.found, diag.New(stored.AbandonedCRD, token.Position{},
				"%s is in the cluster, and not among the new CRDs; an installer that deletes it also deletes its objects, so keep it until none is needed", item.Name))
		}
	}
	return nil
}
