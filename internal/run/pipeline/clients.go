package pipeline

import (
	"context"
	"errors"
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/files/ownership"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// The generators of the client family write code that imports each other's, into one folder. So they
// must all see the same kinds, and a run brings either all of their files up to date or none.
// This file has what the pipeline knows about that, and index.go has the files that are about all kinds.

func isClient(g *gen.Generator) bool { return g.IsClient }

func (s selection) withoutClients() selection {
	return slices.DeleteFunc(slices.Clone(s), isClient)
}

// familyOf returns the generators whose files are updated together with g's. For a client generator, those are
// all the client generators that may have written files. Any other generator stands alone.
func (r *run) familyOf(g *gen.Generator) selection {
	if isClient(g) {
		return r.present.where(isClient)
	}
	return selection{g}
}

func (r *run) locateClients() {
	options := config.Get[model.ClientOptions](r.Config)
	importPath, unimportable := load.ImportPath(options.Dir)
	if r.interest.Clients {
		r.unimportable = unimportable
		if r.Module.Path == "" && load.ModuleRoot(options.Dir) == "" {
			r.unimportable = errors.New("the clients' folder is in no Go module; set client-dir to one that is, or leave clients out of only")
		}
	}
	r.target = &gen.Target{
		Module:         r.Module,
		Config:         r.Config,
		Layout:         r.layoutOf(r.Config, importPath),
		Conventions:    r.Conventions,
		NamedInCommand: r.namedInCommand(),
		AlsoElsewhere:  r.selected.where(r.runsElsewhere).names(),
	}
}

// clients returns what the model needs to know about the client family.
func (r *run) clients() model.Clients {
	options := config.Get[model.ClientOptions](r.Config)
	clients := model.Clients{
		MarkedModules: r.markedModules,
		Wanted:        r.interest.Clients,
		Options:       options,
		Layout:        r.target.Layout,
		ClientGo:      r.clientGo,
		Reserved:      r.present.reserved(),
		Declared:      r.handWritten(),
	}
	for _, place := range r.places {
		if place.IsTree && (place.Runs || r.disk.HasCodeIn(place.Destination)) {
			clients.Generated = append(clients.Generated, place.Dir)
		}
		if place.HoldsClients && place.Runs {
			clients.Recorded = r.history.Recorded[place.Generator]
		}
	}
	return clients
}

// chooseClientGo finds each run's client-go release. It asks once for each module that gets clients.
func (b *batch) chooseClientGo(ctx context.Context) error {
	withClients := slices.DeleteFunc(slices.Clone(b.runs), func(r *run) bool { return !r.interest.Clients })
	question := func(r *run) [2]string {
		options := config.Get[model.ClientOptions](r.Config)
		home, _ := load.FindModule(options.Dir)
		return [2]string{options.ClientGo, home.Dir}
	}
	for _, runs := range groupBy(withClients, question) {
		release, err := model.ChooseClientGo(ctx, config.Get[model.ClientOptions](runs[0].Config), b.Module)
		if err != nil {
			return err
		}
		for _, r := range runs {
			r.clientGo = release
		}
	}
	return nil
}

// outdatedBy names the client generators that are not in the run, and whose code may no longer fit. For
// example, --only client can change code that the fakes import. A generator is also outdated if the run
// rewrites a file that the generator shares, or deletes any client code.
func (r *run) outdatedBy(verdict ownership.Verdict) []string {
	changed, rewritten := map[string]bool{}, map[string]bool{}
	deletesClientCode := false
	for _, change := range verdict.Changes {
		for _, place := range r.places {
			if place.HoldsClients && place.Holds(change.Path) {
				changed[place.Generator] = true
				rewritten[place.Generator] = rewritten[place.Generator] || change.Old != nil
				deletesClientCode = deletesClientCode || change.New == nil
			}
		}
	}
	var outdated []string
	for _, g := range r.present {
		importsChange := slices.ContainsFunc(g.Requires, func(required *gen.Generator) bool { return changed[required.Name] })
		mayNotFit := isClient(g) && !r.selected.has(g) && (importsChange || rewritten[g.Name] || deletesClientCode)
		if mayNotFit && r.disk.HasOwnCodeOf(g.Name) {
			outdated = append(outdated, g.Name)
		}
	}
	return outdated
}

// reportMissingRequirements refuses code that would import packages that do not exist.
func (r *run) reportMissingRequirements(allRuns []*run) {
	isMade := func(required *gen.Generator) bool {
		return slices.ContainsFunc(allRuns, func(other *run) bool {
			return other.selected.has(required) && other.target.Layout == r.target.Layout
		})
	}
	for _, g := range r.selected {
		if !slices.ContainsFunc(r.outcome.Files, func(file output.File) bool { return file.Generator == g.Name }) {
			continue
		}
		for _, required := range g.Requires {
			isImported := slices.ContainsFunc(required.Outputs(r.target), output.Destination.IsGo)
			if isImported && !isMade(required) && !r.disk.HasCodeIn(required.Outputs(r.target)...) {
				r.report.Addf(diag.Uncompilable, token.Position{},
					"the code of the %s generator imports that of %s, which has not been generated; add %[2]s to only",
					g.Name, required.Name)
			}
		}
	}
}
