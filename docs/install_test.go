package docs

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// TestInstallGuide runs the guide's commands in one shell, with a repository of today's sources as the local clone.
func TestInstallGuide(t *testing.T) {
	testmodule.NeedBinary(t)
	clone, revision := cloneOfSources(t)
	fill := strings.NewReplacer("/path/to/crdsmith", clone, "REVISION", revision)
	var scripts, directives []string
	for _, block := range codeBlock.FindAllStringSubmatch(testmodule.Read(t, "guides")["install.md"], -1) {
		if block[1] == "sh" {
			scripts = append(scripts, fill.Replace(block[2]))
		} else {
			directives = append(directives, block[2])
		}
	}
	home := t.TempDir()
	t.Setenv("GOBIN", home)
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(home, "gitconfig"))
	t.Setenv("GIT_ALLOW_PROTOCOL", "file")
	testmodule.MustRun(t, "..", scripts[0]+`"$GOBIN/crdsmith" version`)

	dir := testmodule.New(t)
	readme := codeBlock.FindAllStringSubmatch(testmodule.Read(t, "..", "README.md")["README.md"], -1)
	for _, block := range readme {
		if block[1] == "go" && strings.HasPrefix(block[2], "// +groupName") {
			testmodule.Write(t, dir, map[string]string{"api/v1/widget.go": block[2]})
		}
	}
	const crd = "config/crd/bases/demo.example.com_widgets.yaml"
	script := strings.Join(scripts[1:], "") + "rm " + crd + "\n"
	for _, directive := range directives {
		script += "cat >api/v1/generate.go <<'END'\npackage v1\n\n" + directive + "END\ngo generate ./api/v1\nrm " + crd + "\n"
	}
	testmodule.MustRun(t, dir, script)
}

// cloneOfSources commits what the command is built from. The same sources give the same revision,
// so that Go's module cache and build cache serve the next run.
func cloneOfSources(t *testing.T) (dir, revision string) {
	files := testmodule.Read(t, "..", "go.mod", "go.sum", "cmd", "generators", "internal", "markers")
	maps.DeleteFunc(files, func(name, _ string) bool {
		return strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/")
	})
	dir = t.TempDir()
	testmodule.Write(t, dir, files)
	const commit = `export GIT_AUTHOR_DATE=2026-01-01T00:00:00Z GIT_COMMITTER_DATE=2026-01-01T00:00:00Z
git init -q -b main && git add -A && git commit -q -m sources && git rev-parse HEAD`
	return dir, strings.TrimSpace(testmodule.MustRun(t, dir, commit))
}
