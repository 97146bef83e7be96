package breaking

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Revision is the files of a git revision, with symbolic links followed as they were then.
type Revision struct {
	name, tree string
	// root is a folder that exists today, and prefix its path in the revision's tree.
	root, prefix string
	// top is the repository's own folder.
	top string
	// env holds more variables for git.
	env []string
}

// OpenRevision takes any folder of the repository as root.
func OpenRevision(ctx context.Context, root, name string) (*Revision, error) {
	r := &Revision{name: name, root: root}
	out, err := r.git(ctx, "", "rev-parse", "--show-toplevel", "--show-prefix",
		"--verify", "--end-of-options", name+"^{tree}")
	if err != nil {
		return nil, fmt.Errorf("cannot read revision %q: %w; check its name, and fetch it if the clone is shallow",
			name, err)
	}
	var rest string
	r.top, rest, _ = strings.Cut(strings.TrimSpace(string(out)), "\n")
	r.prefix, r.tree, _ = strings.Cut(rest, "\n")
	return r, r.followModule(ctx)
}

// Read returns the CRDs that a place held.
func (r *Revision) Read(ctx context.Context, place Place) (Set, error) {
	found, err := r.lookUp(ctx, place.Path)
	if err != nil {
		return nil, err
	}
	var files []*File
	switch found.kind {
	case "blob":
		files = []*File{{path: place.Path, content: found.content}}
	case "tree":
		files, err = r.readFolder(ctx, found.id, place)
	case leadsOutside:
		err = fmt.Errorf("%s leads out of the repository, so %s does not say what was there; "+
			"compare two copies with crdsmith diff OLD NEW", r.relative(place.Path), r.name)
	}
	if err != nil {
		return nil, err
	}
	return place.parse(files)
}

// File returns a file's content, or nil if it was not there.
func (r *Revision) File(ctx context.Context, file string) ([]byte, error) {
	found, err := r.lookUp(ctx, file)
	if found.kind != "blob" {
		return nil, err
	}
	return found.content, err
}

// readFolder asks git for all plain files at once, and follows each link by itself.
func (r *Revision) readFolder(ctx context.Context, tree string, place Place) ([]*File, error) {
	listing, err := r.git(ctx, "", "ls-tree", "-r", "-z", "--full-tree", tree)
	if err != nil {
		return nil, r.unreadable(place.Path, err)
	}
	var files, plain []*File
	var ids strings.Builder
	for entry := range strings.SplitSeq(string(listing), "\x00") {
		// An entry is MODE TYPE ID, a tab, and the name.
		about, name, _ := strings.Cut(entry, "\t")
		file := &File{path: filepath.Join(place.Path, name)}
		if name == "" || !place.holds(file.path) {
			continue
		}
		files = append(files, file)
		if strings.HasPrefix(about, plainFileMode) {
			plain = append(plain, file)
			ids.WriteString(strings.Fields(about)[2] + "\n")
		} else if file.content, err = r.File(ctx, file.path); err != nil {
			return nil, err
		}
	}

	out, err := r.git(ctx, ids.String(), "cat-file", "--batch=%(objectsize)")
	if err != nil {
		return nil, r.unreadable(place.Path, err)
	}
	for _, file := range plain {
		header, rest, _ := bytes.Cut(out, []byte("\n"))
		size, err := strconv.Atoi(string(header))
		if err != nil || size >= len(rest) {
			return nil, r.unreadable(file.path, fmt.Errorf("git says %q", header))
		}
		file.content, out = rest[:size:size], rest[size+1:]
	}
	return files, nil
}

// plainFileMode starts git's mode for a file that is no link or submodule.
const plainFileMode = "100"

// object is git's answer about a path. Its kind is blob, tree or leadsOutside, or else nothing was there.
type object struct {
	id, kind string
	content  []byte
}

// leadsOutside is git's word for a link that it cannot follow.
const leadsOutside = "symlink"

// lookUp returns what the revision has at one of today's paths. If it has nothing there, lookUp resolves the path's
// symbolic links on the disk and tries again: a link may be new, not committed, or absolute, which git does not
// follow.
func (r *Revision) lookUp(ctx context.Context, file string) (object, error) {
	found, err := r.objectAt(ctx, path.Join(r.prefix, r.relative(file)))
	if err != nil || found.id != "" {
		return found, err
	}
	target, missing := filepath.EvalSymlinks(file)
	if missing != nil || !load.Within(r.top, target) {
		return found, nil //nolint:nilerr // there is no other place to look
	}
	inRepository, err := filepath.Rel(r.top, target)
	if err != nil {
		return object{}, err
	}
	return r.objectAt(ctx, filepath.ToSlash(inRepository))
}

func (r *Revision) objectAt(ctx context.Context, name string) (object, error) {
	if !filepath.IsLocal(name) {
		return object{kind: leadsOutside}, nil
	}
	if name == "." {
		return object{id: r.tree, kind: "tree"}, nil
	}
	out, err := r.git(ctx, r.tree+":"+name+"\n", "cat-file", "--batch=%(objecttype) %(objectname)", "--follow-symlinks")
	if err != nil {
		return object{}, r.unreadable(name, err)
	}
	header, content, _ := bytes.Cut(out, []byte("\n"))
	kind, id, _ := strings.Cut(string(header), " ")
	if kind != "blob" && kind != "tree" {
		return object{kind: kind}, nil
	}
	return object{id, kind, bytes.TrimSuffix(content, []byte("\n"))}, nil
}

func (r *Revision) relative(file string) string {
	if rel, err := filepath.Rel(r.root, file); err == nil {
		file = rel
	}
	return filepath.ToSlash(file)
}

func (r *Revision) unreadable(file string, cause error) error {
	return fmt.Errorf("cannot read %s at %s: %w", file, r.name, cause)
}

func (r *Revision) git(ctx context.Context, input string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir = r.root
	cmd.Env = append(cmd.Environ(), r.env...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = errors.New(strings.TrimSpace(string(exit.Stderr)))
	}
	return out, err
}
