package load

import (
	"context"
	"encoding/json"
	"errors"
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

// find asks the go command what the queries match, without resolving any import.
func (r *resolver) find(ctx context.Context, queries []query, overlay string) error {
	byModule := map[string][]query{}
	for _, q := range queries {
		byModule[q.moduleDir] = append(byModule[q.moduleDir], q)
	}
	for _, moduleDir := range slices.Sorted(maps.Keys(byModule)) {
		args := []string{"-find", tagsFlag(r.request.Tags)}
		if overlay != "" {
			args = append(args, "-overlay="+overlay)
		}
		args = append(args, "--")
		for _, q := range byModule[moduleDir] {
			args = append(args, q.pattern)
		}
		all, err := goList[found](ctx, moduleDir, args...)
		if err != nil {
			return err
		}
		for _, q := range byModule[moduleDir] {
			r.record(q, all)
		}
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
