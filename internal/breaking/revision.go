package breaking

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/crdsmith/crdsmith/internal/crdfile"
	"github.com/crdsmith/crdsmith/internal/load"
)

// ReadRevision returns the CRDs that a place held at a git revision.
// root is any folder of the repository that exists today.
func ReadRevision(ctx context.Context, root, revision string, place Place) (Set, error) {
	read := crdfile.Set{}
	err := walkRevision(ctx, root, revision, place, read.Add)
	return SetOf(read), err
}

// FileAt returns a file's content at a git revision, or nil if it was not there or lies
// outside root.
func FileAt(ctx context.Context, root, revision, path string) (found []byte, err error) {
	if !load.Within(root, path) {
		return nil, nil
	}
	err = walkRevision(ctx, root, revision, Place{Path: path}, func(_ string, content []byte) error {
		found = content
		return nil
	})
	return found, err
}

func walkRevision(ctx context.Context, root, revision string, place Place, visit func(string, []byte) error) error {
	git := func(args ...string) ([]byte, error) {
		cmd := exec.CommandContext(ctx, "git", args...)
		cmd.Dir = root
		out, err := cmd.Output()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			err = errors.New(strings.TrimSpace(string(exit.Stderr)))
		}
		return out, err
	}
	tree, err := git("rev-parse", "--verify", "--end-of-options", revision+"^{tree}")
	if err != nil {
		return fmt.Errorf("cannot read revision %q: %w; check its name, and fetch it if the clone is shallow", revision, err)
	}
	rel, err := filepath.Rel(root, place.Path)
	if err != nil {
		return err
	}
	listing, err := git("--literal-pathspecs", "ls-tree", "-r", "-z", string(bytes.TrimSpace(tree)), "--", filepath.ToSlash(rel))
	if err != nil {
		return fmt.Errorf("cannot list %s at %s: %w", rel, revision, err)
	}
	for entry := range strings.SplitSeq(string(listing), "\x00") {
		about, name, _ := strings.Cut(entry, "\t")
		path := filepath.Join(root, name)
		if fields := strings.Fields(about); len(fields) == 3 && fields[1] == "blob" && place.holds(path) {
			content, err := git("cat-file", "blob", fields[2])
			if err == nil {
				err = visit(path, content)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
