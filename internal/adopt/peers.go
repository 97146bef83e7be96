package adopt

import (
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// peerCall matches a call of another package's function for conversion or defaulting.
var peerCall = regexp.MustCompile(`\b(\w+)\.(?:Convert|SetDefaults|SetObjectDefaults)_\w+\(`)

// usualPeers are the packages in which conversion always looks for functions.
var usualPeers = []string{load.MetaV1, "k8s.io/apimachinery/pkg/conversion", "k8s.io/apimachinery/pkg/runtime"}

// setPeers reads --extra-peer-dirs back from the functions that the files call.
func (s *step) setPeers(key string, files []*goFile) {
	known := slices.Clone(usualPeers)
	for _, p := range s.sources {
		known = append(known, p.Path)
		for _, tag := range p.Markers.All(s.generators[0].Markers...).All(markers.ConversionGen) {
			known = append(known, tag.Tag())
		}
	}
	var peers []string
	for _, file := range files {
		imports := file.imports()
		for _, call := range peerCall.FindAllSubmatch(file.content, -1) {
			if importPath := imports[string(call[1])]; importPath != "" && !slices.Contains(known, importPath) {
				peers = append(peers, importPath)
			}
		}
	}
	if len(peers) > 0 {
		s.settings[key] = sets.List(sets.New(peers...))
	}
}
