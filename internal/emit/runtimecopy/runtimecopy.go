// Package runtimecopy copies the shipped packages into the client folder.
package runtimecopy

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/emit/gocode"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/shipped"
)

// Jobs returns the files of one shipped package.
func Jobs(cs *model.Clientset, header gocode.Header, pkg string) ([]output.Job, error) {
	files, err := shipped.Files(pkg)
	imports := strings.NewReplacer(shipped.ImportPath, cs.Internal.Path, "sigs.k8s.io/structured-merge-diff/v6", cs.ClientGo.MergeDiff)
	var jobs []output.Job
	for _, name := range slices.Sorted(maps.Keys(files)) {
		jobs = append(jobs, header.Text(cs.Internal.Join(pkg).File(name), func(source *bytes.Buffer) error {
			_, err := imports.WriteString(source, files[name])
			return err
		}))
	}
	return jobs, err
}
