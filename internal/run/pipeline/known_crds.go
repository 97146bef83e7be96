package pipeline

import (
	"errors"
	"go/token"
	"io/fs"
	"os"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

func writesCRDs(g *gen.Generator) bool { return g.Schemas == schema.ForManifests }

// lookForCRDs tells each run which CRDs there are beside those that it writes.
func (b *batch) lookForCRDs() error {
	var outputs []output.Destination
	for _, target := range b.Targets {
		outputs = append(outputs, b.storedOutputs(target, writesCRDs)...)
	}
	for _, r := range b.runs {
		outputs = append(outputs, r.selected.where(writesCRDs).outputs(r.target)...)
	}
	isGenerated := b.packagesWithCRDs(outputs)
	for _, r := range b.runs {
		for _, p := range r.listing.Roots {
			if isGenerated(p.Path) {
				r.knownCRDs.Generated = append(r.knownCRDs.Generated, p.Path)
			}
		}
		if err := r.readExistingCRDs(outputs); err != nil {
			return err
		}
	}
	return nil
}

// packagesWithCRDs returns a test for the packages that some target writes CRDs for, in this run or according to
// the lock. So a run with --only client knows of the same CRDs as a run of all generators.
func (b *batch) packagesWithCRDs(outputs []output.Destination) func(importPath string) bool {
	recorded := map[string]bool{}
	for path, sources := range b.stored.Outputs {
		if !output.AnyHolds(outputs, path) {
			continue
		}
		// A line whose file is gone may be about to go too, and the next run must see the same.
		if _, missing := os.Stat(path); missing == nil {
			for _, source := range sources {
				recorded[source] = true
			}
		}
	}
	return func(importPath string) bool {
		return recorded[importPath] || slices.ContainsFunc(b.runs, func(r *run) bool {
			generators := r.selected
			// A query runs none of the target's generators.
			if b.query != nil {
				generators = selection(b.Generators).runningIn(r.Stored)
			}
			return slices.ContainsFunc(generators, writesCRDs) && r.listing.Scope.Includes(importPath)
		})
	}
}

// readExistingCRDs reads the files and folders of existing-crds. In a folder it passes over generated files, which
// would otherwise never change again. A generated file that existing-crds names itself is the user's from then on.
func (r *run) readExistingCRDs(generated []output.Destination) error {
	all := crdfile.Set{}
	for _, place := range r.Config.ExistingCRDs {
		holdsAny := false
		err := manifest.Walk(place, func(path string, content []byte) error {
			isOutput := func(out output.Destination) bool {
				return out.Holds(path) && out.Recognizes(ownership.PlainText(content), "")
			}
			if path != place && slices.ContainsFunc(generated, isOutput) {
				holdsAny = true
				return nil
			}
			own := crdfile.Set{}
			if err := own.Add(path, content); err != nil || len(own) == 0 {
				return err
			}
			holdsAny = true
			r.existingCRDFiles = append(r.existingCRDFiles, path)
			return all.Merge(own)
		})
		finding, isFinding := errors.AsType[diag.Diagnostic](err)
		switch {
		case isFinding:
			finding.Rule = diag.BadConfig
			return finding
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			return err
		case !holdsAny:
			return diag.New(diag.BadConfig, token.Position{Filename: place},
				"there is no CRD here; name a file or folder that has some, or take this out of existing-crds")
		}
	}
	r.knownCRDs.Files = all.Sorted()
	for _, crd := range r.knownCRDs.Files {
		if scope := crd.Spec.Scope; scope != apiextensionsv1.NamespaceScoped && scope != apiextensionsv1.ClusterScoped {
			return diag.New(diag.BadConfig, crd.Pos, "the server refuses the scope %q of %s; write Namespaced or Cluster",
				scope, crd.Name)
		}
	}
	return nil
}
