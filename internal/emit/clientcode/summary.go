package clientcode

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/mergeschema"
)

// Summarize returns a summary of each package of a clientset. The files about all kinds are made from these summaries.
func Summarize(cs *model.Clientset) []*model.VersionSummary {
	var all []*model.VersionSummary
	withoutClient := cs.ServedKinds()[len(cs.Kinds()):]
	for _, gv := range cs.Versions {
		summary := summaryOf(cs, gv)
		// A version without a client goes with the first version of its kind that has one.
		withoutClient = slices.DeleteFunc(withoutClient, func(other *model.Kind) bool {
			isOfKind := slices.ContainsFunc(gv.Kinds, func(k *model.Kind) bool { return k.Hub() == other.Hub() })
			if isOfKind {
				summary.OtherVersions = append(summary.OtherVersions, resourceOf(other))
			}
			return isOfKind
		})
		all = append(all, summary)
	}
	for _, gv := range cs.ApplyVersions {
		if len(gv.Kinds) == 0 {
			all = append(all, summaryOf(cs, gv))
		}
	}
	return all
}

func summaryOf(cs *model.Clientset, gv *model.GroupVersion) *model.VersionSummary {
	summary := &model.VersionSummary{Placement: gv.Placement, WritesStatus: WritesStatus(cs, gv)}
	callsHelpers := func(m model.Method) bool { return m.Added || m.Input == model.Scale }
	for _, k := range gv.Kinds {
		summary.Kinds = append(summary.Kinds, model.KindSummary{
			Name: k.Name, Plural: k.Plural, Resource: k.Resource, HasList: k.HasList, HasInformer: k.HasInformer,
		})
		summary.Resources = append(summary.Resources, resourceOf(k))
		summary.CallsHelpers = summary.CallsHelpers || k.Rollout || slices.ContainsFunc(methodsOf(cs, k), callsHelpers)
	}
	for _, t := range gv.ApplyTypes {
		summary.Builders = append(summary.Builders, model.BuilderSummary{KindInJSON: t.KindInJSON(), GoName: t.GoName()})
	}
	return summary
}

// WritesStatus reports whether any client of a package has a status write that can end in an unknown outcome, such as MutateStatus.
func WritesStatus(cs *model.Clientset, gv *model.GroupVersion) bool {
	isHelper := func(m model.Method) bool { return m.Verb == model.MutateStatus || m.Verb == model.CreateWithStatus }
	return slices.ContainsFunc(gv.Kinds, func(k *model.Kind) bool {
		return k.Rollout || slices.ContainsFunc(methodsOf(cs, k), isHelper)
	})
}

func resourceOf(k *model.Kind) model.Resource {
	r := model.Resource{
		API: k.GroupVersion.API, Kind: k.KindInJSON(), Plural: k.Resource, SchemaName: k.SchemaName(),
		Namespaced: k.Namespaced, Status: k.Has("UpdateStatus"),
	}
	if k.Type != nil {
		r.GoType = model.TypeName{Package: k.Type.Package.Path, Name: k.Type.Name}
	}
	if k.Served == nil {
		return r
	}

	spec := k.Served.Spec()
	r.Unserved, r.Namespaced, r.Status = !spec.Served, k.Served.CRD.Namespaced(), k.Served.HasStatus()
	if k.Type != nil && k.Hub() != nil {
		r.IsConverted, r.IsStored = true, k.Served == k.Served.CRD.Main()
	}
	if spec.Subresources != nil {
		r.Scale = spec.Subresources.Scale
	}
	for _, field := range spec.SelectableFields {
		r.Selectable = append(r.Selectable, field.JSONPath)
	}
	if k.Served.Root != nil {
		addFieldPaths(&r, k.Served.Root)
	}
	return r
}

func addFieldPaths(r *model.Resource, root *schema.Node) {
	for _, n := range root.SentInVain() {
		r.Removed = append(r.Removed, n.Path())
	}
	root.WalkSchema(func(n *schema.Node) {
		if n.Schema.Nullable {
			r.Nullable = append(r.Nullable, n.Path())
		}
		if n.IsHollow() {
			r.Hollow = append(r.Hollow, n.Path())
		}
	})
}

// MergeTypes returns the merge schema of a model's kinds. It reports a schema that the
// server would refuse, unless the run checks that CRD anyway.
func MergeTypes(m *model.Model, report *diag.List) ([]model.MergeType, error) {
	return mergeschema.Types(m.Clientset.ClientGo, m.Clientset.ServedKinds(), func(k *model.Kind) {
		if k.Served == nil {
			return
		}
		crd := k.Served.CRD
		if isChecked := m.Purpose == schema.ForManifests && crd.Origin == schema.FromMarkers && crd.IsRequested(); !isChecked {
			report.Add(unmergeable(k))
		}
	})
}

// unmergeable returns the finding for a kind whose schema the server's conversion
// to a merge schema has refused, in a run that does not check its CRD.
func unmergeable(k *model.Kind) diag.Diagnostic {
	pos, whoKnows := k.Type.Pos, "crdsmith lint --only crd"
	if crd := k.Served.CRD; crd.Origin == schema.FromFile {
		pos, whoKnows = crd.File, "kubectl apply --dry-run=server"
	}
	return diag.New(diag.InvalidCRD, pos,
		"the server would refuse the schema of %s, so its fakes and Extract functions ignore it; %s says why",
		k.Name, whoKnows).AsWarning()
}
