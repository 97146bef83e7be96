// Package clientcode is what the generators of the client family share: the
// signatures and bodies that a real client and its fake have in common, the scheme,
// and the packages that several of them put under the client folder's internal.
package clientcode

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/markers"
)

// InFamily makes a generator one of the client family.
func InFamily(g gen.Generator) *gen.Generator {
	g.IsClient, g.Markers = true, slices.Concat(familyMarkers, g.Markers)
	return &g
}

// familyMarkers decide which kinds get a client, and what it looks like.
var familyMarkers = []*markers.Definition{
	markers.GroupName, markers.GroupGoName, markers.ClientGen, markers.ApplyGen,
	markers.Resource, markers.StatusRollout, markers.Genclient, markers.ResourceName,
	markers.NonNamespaced, markers.NoVerbs, markers.OnlyVerbs, markers.SkipVerbs, markers.Readonly,
	markers.NoStatus, markers.ClientMethod,
}

// Tree returns the output for the Go packages in and below a folder, where the
// named tools may have written before.
func Tree(folder model.Folder, replaces ...string) output.Destination {
	return output.Destination{Dir: folder.Dir, Files: "*.go", IsTree: true, Replaces: replaces}
}

// fakeFolder matches the fakes' folders below the clientset's. A group or version
// may be called fake too.
var fakeFolder = regexp.MustCompile(`^(typed/[^/]+/[^/]+/)?fake$`)

// IsFake reports whether a file of the clientset's tree is part of the fakes.
func IsFake(layout model.Layout, path string) bool {
	below := strings.TrimPrefix(filepath.Dir(path), layout.Clientset.Dir+string(filepath.Separator))
	return strings.HasSuffix(below, "fake") && fakeFolder.MatchString(filepath.ToSlash(below))
}
