package load

import (
	"context"
	"encoding/json"
	"errors"
	"go/build"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/parallel"
)

// found is a package as go list -find prints it.
type found struct {
	ImportPath, Dir string
	Match           []string
	Error           *struct{ Err string }
}

// find asks the go command what the queries match, with a plain file shown in each
// of the probed folders.
func (r *resolver) find(ctx context.Context, probed []string) error {
	scratch, err := os.MkdirTemp("", "crdsmith")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	overlay, err := r.writeOverlay(scratch, probed)
	if err != nil {
		return err
	}

	type answer struct {
		all []found
		err error
	}
	batches := batch(r.queries)
	answers := parallel.Map(batches, func(queries []query) answer {
		all, err := r.ask(ctx, queries, scratch, overlay)
		return answer{all, err}
	})
	for i, queries := range batches {
		if answers[i].err != nil {
			return answers[i].err
		}
		for _, q := range queries {
			r.record(q, answers[i].all)
		}
	}
	return nil
}

// writeOverlay also hides the generated trees, whose imports take the go command
// several times as long as all the rest.
func (r *resolver) writeOverlay(scratch string, probed []string) (path string, err error) {
	plain, path := filepath.Join(scratch, "plain.go"), filepath.Join(scratch, "overlay.json")
	replaced := map[string]string{}
	for _, file := range r.request.Derived {
		replaced[file] = ""
	}
	for _, dir := range probed {
		replaced[filepath.Join(dir, "zz_crdsmith_probe.go")] = plain
	}
	encoded, err := json.Marshal(struct{ Replace map[string]string }{replaced})
	return path, errors.Join(err, os.WriteFile(plain, []byte("package probe\n"), 0o600), os.WriteFile(path, encoded, 0o600))
}

// batch groups the queries that one go command can answer.
func batch(queries []query) [][]query {
	var batches [][]query
	for _, q := range queries {
		i := slices.IndexFunc(batches, func(others []query) bool {
			return others[0].moduleDir == q.moduleDir && others[0].isOwnFolder() == q.isOwnFolder()
		})
		if i < 0 {
			i, batches = len(batches), append(batches, nil)
		}
		batches[i] = append(batches[i], q)
	}
	return batches
}

func (r *resolver) ask(ctx context.Context, queries []query, scratch, overlay string) ([]found, error) {
	moduleDir := queries[0].moduleDir
	args := []string{"-find", tagsFlag(r.request.Tags), "-overlay=" + overlay}
	// Even with -find, the go command would download all that any package imports,
	// and fail on an untidy go.mod.
	if queries[0].isOwnFolder() {
		bare, err := writeWithoutRequirements(moduleDir, scratch)
		if err != nil {
			return nil, err
		}
		args = append(args, "-mod=readonly", modfileFlag+bare)
	}
	args = append(args, "--")
	for _, q := range queries {
		args = append(args, q.pattern)
	}
	return goList[found](ctx, moduleDir, args...)
}

func (q query) isOwnFolder() bool {
	return build.IsLocalImport(q.pattern) && !strings.HasPrefix(q.pattern+"/", "./vendor/")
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
	return r.find(ctx, candidates)
}
