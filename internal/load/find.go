package load

import (
	"context"
	"encoding/json"
	"errors"
	"go/build"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// found is a package as go list -find prints it.
type found struct {
	ImportPath, Dir string
	Match           []string
	Error           *struct{ Err string }
}

// find asks the go command what the queries match.
func (r *resolver) find(ctx context.Context, queries []query, overlay string) error {
	byModule := map[string][]query{}
	for _, q := range queries {
		byModule[q.moduleDir] = append(byModule[q.moduleDir], q)
	}
	flags := []string{"-find", tagsFlag(r.request.Tags)}
	if overlay != "" {
		flags = append(flags, "-overlay="+overlay)
	}
	for _, moduleDir := range slices.Sorted(maps.Keys(byModule)) {
		var own, others []query
		for _, q := range byModule[moduleDir] {
			if q.isOwnFolder() {
				own = append(own, q)
			} else {
				others = append(others, q)
			}
		}
		if err := r.askWithoutRequirements(ctx, moduleDir, own, flags); err != nil {
			return err
		}
		if err := r.ask(ctx, moduleDir, others, flags); err != nil {
			return err
		}
	}
	return nil
}

func (q query) isOwnFolder() bool {
	return build.IsLocalImport(q.pattern) && !strings.HasPrefix(q.pattern+"/", "./vendor/")
}

// askWithoutRequirements hides the module's dependencies. Even with -find, the go
// command would download all that any package imports, and fail on an untidy go.mod.
func (r *resolver) askWithoutRequirements(ctx context.Context, moduleDir string, queries []query, flags []string) error {
	if len(queries) == 0 {
		return nil
	}
	bare, err := withoutRequirements(moduleDir)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "crdsmith")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	name := filepath.Join(scratch, "go.mod")
	if err := os.WriteFile(name, bare, 0o600); err != nil {
		return err
	}
	return r.ask(ctx, moduleDir, queries, slices.Concat(flags, []string{"-mod=readonly", modfileFlag + name}))
}

func (r *resolver) ask(ctx context.Context, moduleDir string, queries []query, flags []string) error {
	if len(queries) == 0 {
		return nil
	}
	args := append(slices.Clone(flags), "--")
	for _, q := range queries {
		args = append(args, q.pattern)
	}
	all, err := goList[found](ctx, moduleDir, args...)
	if err != nil {
		return err
	}
	for _, q := range queries {
		r.record(q, all)
	}
	return nil
}

func (r *resolver) record(q query, all []found) {
	matchesAny := false
	for _, pkg := range all {
		if !slices.ContainsFunc(pkg.Match, q.isWrittenAs) {
			continue
		}
		matchesAny = true
		// A wildcard that fails, such as on a folder that may not be read, comes
		// back as a package of its own name.
		if pkg.Error != nil && strings.Contains(pkg.ImportPath, "...") {
			r.refuse(true, "%s; fix that, or leave it out: narrow the pattern, or ignore a folder of yours in go.mod",
				oneLine(pkg.Error.Err))
			continue
		}
		m := r.matchOf(pkg, q.moduleDir)
		if q.isRequested {
			m.requested = max(m.requested, q.fit())
		} else {
			m.whole = max(m.whole, q.fit())
		}
	}
	if !matchesAny && !strings.HasPrefix(q.pattern, ".") {
		r.refuse(q.isRequested, "%s matches no packages; start a folder with ./ and add a dependency with go get", q.pattern)
	}
}

// isWrittenAs allows for the go command's cleaning of patterns.
func (q query) isWrittenAs(pattern string) bool { return path.Clean(pattern) == path.Clean(q.pattern) }

func (r *resolver) matchOf(pkg found, moduleDir string) *match {
	if r.matches[pkg.ImportPath] == nil {
		m := &match{moduleDir: moduleDir, dir: pkg.Dir}
		isFolder := strings.HasPrefix(pkg.ImportPath, ".")
		if isFolder && pkg.Dir == "" {
			m.dir = filepath.Join(moduleDir, pkg.ImportPath)
		}
		r.matches[pkg.ImportPath] = m
	}
	return r.matches[pkg.ImportPath]
}

// findExcluded adds the packages that wildcards pass over in silence because
// build constraints exclude all their files. To learn which of the folders with
// markers those are, the go command is shown a plain file in each.
func (r *resolver) findExcluded(ctx context.Context) error {
	matched := r.dirs()
	var candidates []string
	for dir, isMarked := range r.walk.marked {
		if isMarked && !matched[dir] {
			candidates = append(candidates, dir)
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	scratch, err := os.MkdirTemp("", "crdsmith")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	plain, overlay := filepath.Join(scratch, "plain.go"), filepath.Join(scratch, "overlay.json")
	added := map[string]string{}
	for _, dir := range candidates {
		added[filepath.Join(dir, "zz_crdsmith_probe.go")] = plain
	}
	encoded, err := json.Marshal(struct{ Replace map[string]string }{added})
	err = errors.Join(err, os.WriteFile(plain, []byte("package probe\n"), 0o600), os.WriteFile(overlay, encoded, 0o600))
	if err != nil {
		return err
	}
	return r.find(ctx, r.queries, overlay)
}
