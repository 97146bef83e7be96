package clientcode

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/mergeschema"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// EmitShipped copies one of the shipped packages into the module.
func EmitShipped(pass *gen.IndexPass, pkg string) error {
	files, err := shipped.Files(pkg)
	if err != nil {
		return err
	}
	imports := strings.NewReplacer(
		shipped.ImportPath, pass.Helpers.Path,
		"sigs.k8s.io/structured-merge-diff/v6", pass.ClientGo.MergeDiff,
	)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		job := pass.GoHeader.Copy(pass.Shipped(pkg).File(name), files[name], imports)
		job.IsShared = true
		pass.Emit(job)
	}
	return nil
}

// EmitHelpers copies clientutil, if any client's methods call it.
func EmitHelpers(pass *gen.IndexPass) error {
	if !pass.CallsHelpers() {
		return nil
	}
	return EmitShipped(pass, shipped.ClientUtil)
}

// EmitMergeSchema adds the package that knows how the server merges the kinds. The generator's Schemas must be ForMerging.
func EmitMergeSchema(pass *gen.IndexPass) error {
	job := mergeschema.Job(pass.Index, pass.GoHeader)
	job.IsShared = true
	pass.Emit(job)
	return EmitShipped(pass, shipped.Merge)
}

// EmitFakeServer adds the packages that the strict fakes share.
func EmitFakeServer(pass *gen.IndexPass) error {
	return errors.Join(EmitMergeSchema(pass), EmitShipped(pass, shipped.FakeUtil))
}

// ShippedOutputs returns where EmitShipped writes a package. The clientset's own folder is always
// among the outputs, so that a copy there is deleted once the module has a common copy.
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
