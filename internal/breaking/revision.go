package breaking

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/token"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/model"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// ReadRevision returns the CRDs that the folder dir held at a git revision.
// root is any folder of the repository that exists today.
func ReadRevision(ctx context.Context, root, revision, dir string) (Set, error) {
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
		return nil, fmt.Errorf("cannot read revision %q: %w; check its name, and fetch it if the clone is shallow", revision, err)
	}
	rel, err := filepath.Rel(root, dir)
	if err != nil {
		return nil, err
	}
	listing, err := git("--literal-pathspecs", "ls-tree", "-r", "-z", string(bytes.TrimSpace(tree)), "--", filepath.ToSlash(rel)+"/")
	if err != nil {
		return nil, fmt.Errorf("cannot list %s at %s: %w", rel, revision, err)
	}
	set := Set{}
	for entry := range strings.SplitSeq(string(listing), "\x00") {
		about, name, _ := strings.Cut(entry, "\t")
		if fields := strings.Fields(about); len(fields) == 3 && fields[1] == "blob" && isManifest(name) {
			content, err := git("cat-file", "blob", fields[2])
			if err == nil {
				err = set.Add(filepath.Join(root, name), content)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return set, nil
}

// fromTypes returns a CRD whose findings point at its Go.
func fromTypes(built *schema.CRD) CRD {
	return CRD{built.Object, func(name, path string) token.Position {
		version := built.Main()
		if i := slices.IndexFunc(built.Versions, func(v *schema.Version) bool { return v.Name == name }); i >= 0 {
			version = built.Versions[i]
		}
		// A removed field's line is that of the field that held it.
		node, _ := version.Root.Descend(schema.SplitPath(path).Steps())
		return node.Pos()
	}}
}

// ReplaceWith puts the CRDs of today's types in place of those that they made.
func (s Set) ReplaceWith(m *model.Model) {
	// Only a run over the whole module shows that a kind of its groups is gone.
	if m.Program.Scope.WholeModule() {
		for _, p := range m.Program.Roots {
			group, _, _ := p.GroupVersion()
			maps.DeleteFunc(s, func(_ string, crd CRD) bool { return crd.Spec.Group == group })
		}
	}
	for _, built := range m.CRDs {
		if built.IsRequested() {
			s[built.Object.Name] = fromTypes(built)
		}
	}
}
