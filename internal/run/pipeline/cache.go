package pipeline

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/cache"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// cacheKey is all that a run depends on but the content of its Go files, which the
// slot checks itself. Build settings count through the files that they select.
type cacheKey struct {
	Settings    config.Values
	Conventions gen.Conventions
	Years       map[string]string
	WholeModule bool
	OwnsFiles   bool
	History     history
	Headers     headers
	// DefinesRoles holds definesRole for each place.
	DefinesRoles   []bool
	KnownCRDs      schema.KnownCRDs
	AlsoElsewhere  []string
	NamedInCommand []string
	// Modules have their requirements, which may decide what is generated into them.
	Modules  []load.Module
	Clients  model.Clients
	Packages []packageKey
}

type packageKey struct {
	Path, Dir, Errors            string
	Role                         load.Role
	Owned, Included, Requested   bool
	InWhole                      bool
	NamedInRequest, NamedInWhole bool
	Files, Ignored               []string
}

// usesCache is false with custom markers, whose code may depend on anything.
func (r *run) usesCache() bool { return !r.Config.NoCache && len(r.Markers) == 0 }

// cacheSlot returns a slot that holds nothing if the run is not to be cached.
func (r *run) cacheSlot() (cache.Slot[outcome], error) {
	if !r.usesCache() {
		return cache.Slot[outcome]{}, nil
	}
	r.Begin("cache")
	key := cacheKey{
		Settings:       r.Config.Decisive(),
		Conventions:    r.Conventions,
		Years:          r.Years,
		WholeModule:    r.listing.Scope.WholeModule(),
		OwnsFiles:      r.ownsFiles(),
		History:        r.history,
		KnownCRDs:      r.knownCRDs,
		AlsoElsewhere:  r.target.AlsoElsewhere,
		NamedInCommand: r.target.NamedInCommand,
		Modules:        r.Module.All(),
		Headers:        r.headers,
		Clients:        r.clients(),
	}
	for _, place := range r.places {
		key.DefinesRoles = append(key.DefinesRoles, r.definesRole(r.generatorOf(place), place.NameKey))
	}
	for _, p := range r.listing.All {
		// A run's own output must not change the next one's key.
		inputs := func(files []string) []string {
			var kept []string
			for _, path := range files {
				if !r.listing.IsOutput(p, path) {
					kept = append(kept, path)
				}
			}
			return kept
		}
		inRequest, inWhole := r.listing.Scope.Names(p.Path)
		key.Packages = append(key.Packages, packageKey{
			Path: p.Path, Dir: p.Dir, Errors: fmt.Sprint(p.Loaded.Errors),
			Role: p.Role, Owned: p.Owned,
			Included: r.listing.Scope.Includes(p.Path), Requested: r.listing.Scope.Requests(p.Path),
			InWhole:        r.listing.Scope.IsInWhole(p.Path),
			NamedInRequest: inRequest, NamedInWhole: inWhole,
			Files: inputs(p.Loaded.GoFiles), Ignored: inputs(p.Loaded.IgnoredFiles),
		})
	}
	encoded, err := json.Marshal(key)
	return cache.Open[outcome](encoded), err
}

func getOutcome(slot cache.Slot[outcome]) (out outcome, found bool) {
	out, contents, found := slot.Get()
	for i, content := range contents {
		out.Files[i].Content = content
	}
	return out, found
}

func putOutcome(slot cache.Slot[outcome], out outcome, inputs cache.Digests) {
	out.Files = slices.Clone(out.Files)
	contents := make([][]byte, len(out.Files))
	for i := range out.Files {
		contents[i], out.Files[i].Content = out.Files[i].Content, nil
	}
	slot.Put(out, inputs, contents...)
}
