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

	"github.com/crdsmith/crdsmith/internal/base/parallel"
)

// found is a package as go list -find prints it.
type found struct {
	ImportPath, Dir string
	Match           []string
	Error           *struct{ Err string }
}

// find asks the go command what the queries of some resolvers match, with a plain
// file shown in each of the probed folders.
func find(ctx context.Context, all []*resolver, probed []string) error {
	var queries []query
	var derived []string
	for _, r := range all {
		queries = append(queries, r.queries...)
		derived = append(derived, r.request.Derived...)
	}
	if len(queries) == 0 {
		return nil
	}
	scratch, err := os.MkdirTemp("", "crdsmith")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	overlay, err := writeOverlay(scratch, derived, probed)
	if err != nil {
		return err
	}

	type answer struct {
		all []found
		err error
	}
	batches := batch(queries)
	answers := parallel.Map(batches, func(queries []query) answer {
		matched, err := ask(ctx, queries, all[0].request.Tags, scratch, overlay)
		return answer{matched, err}
	})
	for i, queries := range batches {
		if answers[i].err != nil {
			return answers[i].err
		}
		for _, r := range all {
			for _, q := range r.queries {
				if q.goesWith(queries[0]) {
					r.record(q, answers[i].all)
				}
			}
		}
	}
	return nil
}

// writeOverlay also hides the generated trees, whose imports take the go command
// several times as long as all the rest.
func writeOverlay(scratch string, derived, probed []string) (path string, err error) {
	plain, path := filepath.Join(scratch, "plain.go"), filepath.Join(scratch, "overlay.json")
	replaced := map[string]string{}
	for _, file := range derived {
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
		i := slices.IndexFunc(batches, func(others []query) bool { return q.goesWith(others[0]) })
		if i < 0 {
			i, batches = len(batches), append(batches, nil)
		}
		batches[i] = append(batches[i], q)
	}
	return batches
}

// goesWith parts the command's own folders from those of a whole run. The go command walks the folders once for
// each pattern, one after another, and these two sets of patterns mostly lead to the same folders.
func (q query) goesWith(other query) bool {
	isInOtherList := q.isOwnFolder() && (q.list == wholeList) != (other.list == wholeList)
	return q.moduleDir == other.moduleDir && q.isOwnFolder() == other.isOwnFolder() && !isInOtherList
}

func ask(ctx context.Context, queries []query, tags []string, scratch, overlay string) ([]found, error) {
	moduleDir := queries[0].moduleDir
	args := []string{"-find", tagsFlag(tags), "-overlay=" + overlay}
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
		if !slices.Contains(args, q.pattern) {
			args = append(args, q.pattern)
		}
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
			r.refuse(requestedList, "%s; fix that, or leave it out: narrow the pattern, or ignore a folder of yours in go.mod",
				oneLine(pkg.Error.Err))
			continue
		}
		m := r.matchOf(pkg, q.moduleDir)
		switch q.list {
		case requestedList:
			m.requested = max(m.requested, q.fit())
		case wholeList:
			m.whole = max(m.whole, q.fit())
		case excludedList:
			m.isExcluded = true
		}
	}
	switch {
	case matchesAny || strings.HasPrefix(q.pattern, "."):
	case q.list == excludedList:
		r.IdleExclusions = append(r.IdleExclusions, q.pattern)
	default:
		r.refuse(q.list, "%s matches no packages; start a folder with ./ and add a dependency with go get", q.pattern)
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

// findConstrained adds the packages that wildcards pass over in silence because
// build constraints exclude all their files. To learn which of the folders with
// markers those are, the go command is shown a plain file in each.
func findConstrained(ctx context.Context, all []*resolver) error {
	var candidates []string
	for _, r := range all {
		matched := r.dirs()
		for dir, isMarked := range r.walk.marked {
			if isMarked && !matched[dir] {
				candidates = append(candidates, dir)
			}
		}
	}
	if len(candidates) == 0 {
		return nil
	}
	return find(ctx, all, candidates)
}
