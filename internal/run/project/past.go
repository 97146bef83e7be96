package project

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/run/pipeline"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// pastCRDs reads the CRDs of a git revision, each place once.
type pastCRDs struct {
	revision *breaking.Revision
	own      ownership
	// former holds the files and folders with CRDs that the revision's config names, and all adds today's to them.
	former, all []string

	// mu guards read and parsed, since the units of a run call differsFrom concurrently.
	mu     sync.Mutex
	read   map[string]func() (breaking.Set, error)
	parsed map[string]*breaking.File
}

// openPast opens a revision. written holds the places that today's targets write CRDs to, and existing holds their existing-crds.
func (p *Project) openPast(ctx context.Context, revisionName string, module load.Module, written, existing []string) (*pastCRDs, error) {
	revision, err := breaking.OpenRevision(ctx, module.Dir, revisionName)
	if err != nil {
		return nil, err
	}
	then, err := p.stateAt(ctx, revision, module)
	if err != nil {
		return nil, err
	}
	past := &pastCRDs{
		revision: revision,
		own:      ownership{oldLock: then.lock, existing: slices.Concat(existing, then.existing)},
		former:   slices.Concat(then.existing, then.written),
		all:      slices.Concat(written, existing, then.existing, then.written),
		read:     map[string]func() (breaking.Set, error){},
		parsed:   map[string]*breaking.File{},
	}
	if past.own.currentLock, err = lock.Read(module); err != nil {
		past.own.currentLock = lock.New() // generate reports it
	}
	return past, nil
}

// place says what to read at a path. If one target writes to config/crd and another to config/crd/extra,
// the place config/crd leaves out config/crd/extra.
func (p *pastCRDs) place(path string, stored *lock.Lock) breaking.Place {
	place := breaking.Place{Path: path, IsForeign: p.own.foreignFiles(path, stored), Parsed: p.parsed}
	for _, other := range p.all {
		if other != path && load.Within(path, other) {
			place.Except = append(place.Except, other)
		}
	}
	return place
}

// at returns what a place held. The caller must not change the set.
func (p *pastCRDs) at(ctx context.Context, path string) (breaking.Set, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.read[path] == nil {
		p.read[path] = sync.OnceValues(func() (breaking.Set, error) { return p.revision.Read(ctx, p.place(path, p.own.oldLock)) })
	}
	return p.read[path]()
}

// differsFrom reports whether one of today's CRDs is new in a place, or has another spec than it had there.
func (p *pastCRDs) differsFrom(ctx context.Context, path string, today pipeline.Brief) bool {
	// A place that cannot be read ends the comparison before any CRD is looked at.
	crds, err := p.at(ctx, path)
	old, wasThere := crds[today.Name]
	return err == nil && (!wasThere || pipeline.SpecDigest(old.CustomResourceDefinition) != today.Digest)
}

// formerState is what a revision's config and lock say of CRDs.
type formerState struct {
	existing, written []string
	lock              *lock.Lock
}

func (p *Project) stateAt(ctx context.Context, revision *breaking.Revision, module load.Module) (formerState, error) {
	configText, configErr := revision.File(ctx, p.configPath)
	lockText, lockErr := revision.File(ctx, lock.Path(module))
	if err := errors.Join(configErr, lockErr); err != nil {
		return formerState{}, err
	}
	// What can be read of files with mistakes is enough here.
	state := formerState{lock: lock.New()}
	if stored, err := lock.Parse(module, lockText); err == nil {
		state.lock = stored
	}
	old, _ := Catalog.Parse(p.configPath, configText)
	for _, c := range old.At(module.Dir).Each() {
		state.existing = append(state.existing, c.ExistingCRDs...)
		if c.Runs(crd.Generator.Name) {
			state.written = append(state.written, crdPath(c))
		}
	}
	isOutside := func(path string) bool { return !load.Within(cmp.Or(p.Repository(), module.Dir), path) }
	state.existing = slices.DeleteFunc(state.existing, isOutside)
	state.written = slices.DeleteFunc(state.written, isOutside)
	return state, nil
}
