package pipeline

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/cache"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/crdfile"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// runKey and unitKey hold all that a unit depends on, except the content of its Go files. The cache
// checks that content itself. Build settings count through the files that they select.
type runKey struct {
	Settings    config.Values
	Conventions gen.Conventions
	Years       map[string]string
	WholeModule bool
	OwnsFiles   bool
	// IsQuery says that the outcome has briefs in place of files.
	IsQuery, WantsDigests bool
	// Schemas and Reads are the run's Interest, and Present names the generators of run.present.
	Schemas        schema.Purpose
	Reads, Present []string
	History        history
	Headers        headers
	// DefinesRoles holds definesRole for each place.
	DefinesRoles   []bool
	ExistingCRDs   []crdfile.CRD
	AlsoElsewhere  []string
	NamedInCommand []string
	// Modules have their requirements, which may decide what is generated into them.
	Modules []load.Module
	Clients model.Clients
}

type unitKey struct {
	Run            []byte
	IsWhole        bool
	Roots          []string
	OtherResources []lint.Resource
	// Packages holds the digest of the packageKey of each package that the unit can see.
	Packages [][]byte
	// Index stands in place of the packages for the files that are about all clients.
	Index *indexKey
}

type packageKey struct {
	Path, Dir, Errors            string
	Role                         load.Role
	Owned, Included, Requested   bool
	InWhole, HasCRDs             bool
	NamedInRequest, NamedInWhole bool
	Files, Ignored               []string
}

// usesCache is false with custom markers, whose code may depend on anything.
func (r *run) usesCache() bool { return !r.Config.NoCache && len(r.Markers) == 0 }

// lookUp gives each unit its outcome, if the cache has it. The key of a run's last unit holds the resources of the other
// units, so the last unit is looked up only if the cache has all of those units.
func (b *batch) lookUp(units []*unit) error {
	for _, r := range b.runs {
		if r.usesCache() {
			r.Begin("cache")
			if err := r.makeKeys(); err != nil {
				return err
			}
		}
	}
	return inTwoRounds(units, func(u *unit) error {
		isWaiting := u.isLast && slices.ContainsFunc(u.run.units, func(other *unit) bool { return other != u && !other.isCached })
		if !u.run.usesCache() || isWaiting {
			return nil
		}
		var err error
		u.outcome, u.isCached, err = u.run.fetch(u.key())
		u.isCached = u.isCached && !u.isNeeded()
		return err
	})
}

// fetch returns the outcome that the cache has for a key, unless its input files or the names of its imports have changed.
func (r *run) fetch(key unitKey) (out outcome, isFound bool, err error) {
	if !r.usesCache() {
		return out, false, nil
	}
	encoded, err := json.Marshal(key)
	out, contents, isFound := cache.Open[outcome](encoded).Get(r.files)
	for i, content := range contents {
		out.Files[i].Content = content
	}
	for importPath, was := range out.NamedAfterFolder {
		isFound = isFound && r.listing.IsNamedAfterFolder(importPath) == was
	}
	return out, isFound, err
}

// store hands the files' contents to the cache separately, since the contents are most of an outcome.
func (r *run) store(key unitKey, out outcome, inputs cache.Digests) error {
	if !r.usesCache() {
		return nil
	}
	out.Files = slices.Clone(out.Files)
	contents := make([][]byte, len(out.Files))
	for i := range out.Files {
		contents[i], out.Files[i].Content = out.Files[i].Content, nil
	}
	encoded, err := json.Marshal(key)
	if err == nil {
		cache.Open[outcome](encoded).Put(out, inputs, contents...)
		r.hasStored.Store(true)
	}
	return err
}

func (u *unit) key() unitKey {
	key := unitKey{Run: u.run.keys.ofRun, IsWhole: u.isWhole(), OtherResources: u.otherResources()}
	for _, p := range u.listing.Roots {
		key.Roots = append(key.Roots, p.Path)
	}
	for _, p := range u.listing.All {
		key.Packages = append(key.Packages, u.run.keys.ofPackage[p])
	}
	return key
}

// keys holds the digests of the parts of a key that several units share.
type keys struct {
	ofRun     []byte
	ofPackage map[*load.Package][]byte
}

func digestOf[T any](key T) ([]byte, error) {
	encoded, err := json.Marshal(key)
	digest := sha256.Sum256(encoded)
	return digest[:], err
}

func (r *run) makeKeys() (err error) {
	key := runKey{
		Settings:       r.Config.Decisive(),
		Conventions:    r.Conventions,
		Years:          r.Years,
		WholeModule:    r.listing.Scope.WholeModule(),
		OwnsFiles:      r.ownsFiles(),
		Schemas:        r.interest.Schemas,
		Present:        r.present.names(),
		History:        r.history,
		ExistingCRDs:   r.knownCRDs.Files,
		AlsoElsewhere:  r.target.AlsoElsewhere,
		NamedInCommand: r.target.NamedInCommand,
		Modules:        r.Module.All(),
		Headers:        r.headers,
		Clients:        r.clients(),
	}
	for _, marker := range r.interest.Markers {
		key.Reads = append(key.Reads, marker.Name)
	}
	if r.query != nil {
		key.IsQuery, key.WantsDigests = true, r.query.WantsDigests
	}
	for _, place := range r.places {
		key.DefinesRoles = append(key.DefinesRoles, r.definesRole(r.generatorOf(place), place.NameKey))
	}
	r.keys.ofRun, err = digestOf(key)
	r.keys.ofPackage = map[*load.Package][]byte{}
	for _, p := range r.listing.All {
		r.keys.ofPackage[p], _ = digestOf(r.keyOf(p)) // It has only texts and flags.
	}
	return err
}

func (r *run) keyOf(p *load.Package) packageKey {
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
	scope := r.listing.Scope
	inRequest, inWhole := scope.Names(p.Path)
	return packageKey{
		Path: p.Path, Dir: p.Dir, Errors: fmt.Sprint(p.Loaded.Errors),
		Role: p.Role, Owned: p.Owned,
		Included: scope.Includes(p.Path), Requested: scope.Requests(p.Path),
		InWhole: scope.IsInWhole(p.Path), HasCRDs: slices.Contains(r.knownCRDs.Generated, p.Path),
		NamedInRequest: inRequest, NamedInWhole: inWhole,
		Files: inputs(p.Loaded.GoFiles), Ignored: inputs(p.Loaded.IgnoredFiles),
	}
}

func (b *batch) trimCache() {
	if slices.ContainsFunc(b.runs, func(r *run) bool { return r.hasStored.Load() }) {
		cache.Trim()
	}
}
