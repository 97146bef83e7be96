package importer

import (
	"bytes"
	"cmp"
	"io"
	"runtime"

	"golang.org/x/sync/errgroup"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// ReadPipe returns the CRDs on standard input. Its error may be a diag.Diagnostic.
func ReadPipe(source io.Reader) (crdfile.Set, error) {
	content, err := manifest.ReadAll(manifest.StandardInput, source)
	if err != nil {
		return nil, err
	}
	return read(manifest.StandardInput, content)
}

// ReadPath returns the CRDs in a file, or in a folder without what is hidden in it. Its error may be a diag.Diagnostic.
func ReadPath(root string) (crdfile.Set, error) {
	type file struct {
		crds crdfile.Set
		err  error
	}
	var files []*file
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	err := manifest.WalkExcept(root, manifest.IsHidden, func(path string, content []byte) error {
		f := &file{}
		files = append(files, f)
		readers.Go(func() error { f.crds, f.err = read(path, content); return nil })
		return nil
	})
	_ = readers.Wait() // The errors are in files, in the order of the walk.
	all := crdfile.Set{}
	for _, f := range files {
		err = cmp.Or(err, f.err, all.Merge(f.crds))
	}
	return all, err
}

// read keeps no document's YAML, which takes several times the memory of its CRD.
func read(path string, content []byte) (crdfile.Set, error) {
	all := crdfile.Set{}
	for _, document := range manifest.Split(path, content) {
		own := crdfile.Set{}
		if err := own.AddDocument(document); err != nil {
			return nil, err
		}
		for name, crd := range own {
			crd.Source = manifest.Value{}
			pack(crd)
			own[name] = crd
		}
		if err := all.Merge(own); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// pack replaces each schema with one that holds only the JSON of the original, which takes a fifth of the memory.
// Two CRDs that were equal still are. A schema is unpacked while its package is written.
func pack(crd crdfile.CRD) {
	for _, v := range crd.Spec.Versions {
		if v.Schema != nil && v.Schema.OpenAPIV3Schema != nil {
			v.Schema.OpenAPIV3Schema = &props{Example: &apiextensionsv1.JSON{Raw: bytes.Clone(encode(v.Schema.OpenAPIV3Schema))}}
		}
	}
}

func unpack(v apiextensionsv1.CustomResourceDefinitionVersion) *props {
	root := &props{}
	_ = utiljson.Unmarshal(v.Schema.OpenAPIV3Schema.Example.Raw, root) // pack has encoded it.
	return root
}
