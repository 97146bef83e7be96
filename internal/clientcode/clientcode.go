// Package clientcode is what the generators of the client family share: the
// signatures and bodies that a real client and its fake have in common, the scheme,
// and the packages that several of them put under the client folder's internal.
package clientcode

import (
	"path/filepath"

	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/markers"
)

// Markers decide which kinds get a client, and what it looks like.
var Markers = []*markers.Definition{
	markers.GroupName, markers.GroupGoName, markers.ClientGen, markers.ApplyGen,
	markers.Resource, markers.StatusRollout, markers.Genclient, markers.ResourceName,
	markers.NonNamespaced, markers.NoVerbs, markers.OnlyVerbs, markers.SkipVerbs, markers.Readonly,
	markers.NoStatus, markers.ClientMethod,
}

// Tree returns the output for the Go packages in and below a folder.
func Tree(folder model.Folder) gen.Output {
	return gen.Output{Dir: folder.Dir, Files: "*.go", IsTree: true}
}

// IsFake reports whether a file of the clientset's tree is part of the fakes.
func IsFake(path string) bool { return filepath.Base(filepath.Dir(path)) == "fake" }
