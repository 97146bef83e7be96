package clientcode

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/mergeschema"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// EmitShipped copies one of the shipped packages into the module.
func EmitShipped(pass *gen.Pass, pkg string) error {
	cs := pass.Clientset
	files, err := shipped.Files(pkg)
	if err != nil {
		return err
	}
	imports := strings.NewReplacer(
		shipped.ImportPath, cs.Helpers.Path,
		"sigs.k8s.io/structured-merge-diff/v6", cs.ClientGo.MergeDiff,
	)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		job := pass.GoHeader.Copy(cs.Shipped(pkg).File(name), files[name], imports)
		job.IsShared = true
		pass.Emit(job)
	}
	return nil
}

// EmitHelpers copies clientutil, if any client's methods call it.
func EmitHelpers(pass *gen.Pass) error {
	callsHelpers := func(m model.Method) bool { return m.Added || m.Input == model.Scale }
	for _, k := range pass.Clientset.Kinds() {
		if k.Rollout || slices.ContainsFunc(methodsOf(pass.Clientset, k), callsHelpers) {
			return EmitShipped(pass, shipped.ClientUtil)
		}
	}
	return nil
}

// WritesStatus reports whether any client has a method that can end in an unknown outcome.
func WritesStatus(cs *model.Clientset) bool {
	isHelper := func(m model.Method) bool { return m.Verb == model.MutateStatus || m.Verb == model.CreateWithStatus }
	return slices.ContainsFunc(cs.Kinds(), func(k *model.Kind) bool {
		return k.Rollout || slices.ContainsFunc(methodsOf(cs, k), isHelper)
	})
}

// EmitMergeSchema adds the package that knows how the server merges the kinds.
func EmitMergeSchema(pass *gen.Pass) error {
	job := mergeschema.Job(pass.Clientset, pass.GoHeader, func(k *model.Kind) { reportUntyped(pass, k) })
	job.IsShared = true
	pass.Emit(job)
	return EmitShipped(pass, shipped.Merge)
}

// EmitFakeServer adds the packages that the strict fakes share. The merge schema is
// the slowest job, so it is best called first.
func EmitFakeServer(pass *gen.Pass) error {
	return errors.Join(EmitMergeSchema(pass), EmitShipped(pass, shipped.FakeUtil))
}

// ShippedOutputs returns where EmitShipped writes a package. The clientset's own folder is always
// among them, so that a copy there goes once the module has a common one.
func ShippedOutputs(layout model.Layout, pkg string) []output.Destination {
	all := []output.Destination{Tree(layout.Internal.Join(pkg))}
	if common := Tree(layout.Shipped(pkg)); common.Dir != all[0].Dir {
		common.IsCommon = true
		all = append(all, common)
	}
	return all
}

// FakeServerOutputs returns where EmitFakeServer writes.
func FakeServerOutputs(layout model.Layout) []output.Destination {
	util := ShippedOutputs(layout, shipped.FakeUtil)
	util[0].Except = func(path string) bool { return path == ValidationHook(layout) }
	return append(util, ShippedOutputs(layout, shipped.Merge)...)
}

// FakeOutputs adds the helpers of the clients, which a fake calls too.
func FakeOutputs(layout model.Layout) []output.Destination {
	return append(FakeServerOutputs(layout), ShippedOutputs(layout, shipped.ClientUtil)...)
}

// ValidationHook returns the file that turns on validation in the strict fakes.
func ValidationHook(layout model.Layout) string {
	return layout.Internal.Join(shipped.FakeUtil).File("with_validation.go")
}

// reportUntyped stands in for the checks of a CRD that the run does not write.
func reportUntyped(pass *gen.Pass, k *model.Kind) {
	if k.Served == nil {
		return
	}
	crd := k.Served.CRD
	if pass.Purpose == schema.ForManifests && crd.Origin == schema.FromMarkers && crd.IsRequested() {
		return
	}
	pass.Report.Add(unmergeable(k))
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
