// Package docs tests the manual.
package docs

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/project"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestMain(m *testing.M) { testmodule.Main(m) }

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")
	savedAs   = regexp.MustCompile("Save \\w+ as\\s+`(.*?)`")
	tablePath = regexp.MustCompile("(?m)^\\| `(\\S+)` \\|")
	link      = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
)

// follow saves a page's Go files and runs its commands in dir, in their order.
// It returns the scripts that it was told to leave out.
func follow(t *testing.T, page, dir string, skip *regexp.Regexp) (skipped string) {
	names := savedAs.FindAllStringSubmatch(page, -1)
	for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		switch language, text := block[1], block[2]; {
		case language == "go":
			testmodule.Write(t, dir, map[string]string{names[0][1]: text})
			names = names[1:]
		case skip != nil && skip.MatchString(text):
			skipped += text
		default:
			testmodule.MustRun(t, dir, text)
		}
	}
	return skipped
}

func TestGettingStarted(t *testing.T) {
	testmodule.NeedBinary(t)
	page, dir := testmodule.Read(t, ".")["getting-started.md"], t.TempDir()
	follow(t, page, dir, nil)
	for _, path := range tablePath.FindAllStringSubmatch(page, -1) {
		_, err := os.Stat(filepath.Join(dir, path[1]))
		testmodule.Check(t, err)
	}
}

func TestREADME(t *testing.T) {
	testmodule.NeedBinary(t)
	dir, bin := testmodule.New(t), t.TempDir()
	inCheckout := follow(t, testmodule.Read(t, "..", "README.md")["README.md"], dir, regexp.MustCompile(`^(make|go install) `))
	testmodule.MustRun(t, dir, "go build ./pkg/client/... && test -s config/crd/bases/demo.example.com_widgets.yaml")
	// make test is what runs this test, so make only says what it would do.
	t.Setenv("MAKEFLAGS", "n")
	t.Setenv("GOBIN", bin)
	testmodule.MustRun(t, "..", inCheckout+`"$GOBIN/crdsmith" version`)
}

func TestConfigSnippetsAreValid(t *testing.T) {
	for name, page := range testmodule.Read(t, ".") {
		for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
			isOfAnotherFile := strings.Contains(block[2], "\njobs:\n") || strings.Contains(block[2], "\ncrdName:")
			if block[1] == "yaml" && !isOfAnotherFile {
				if _, problems := project.Catalog.Parse(name, []byte(block[2])); len(problems) > 0 {
					t.Error(problems)
				}
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	for name, page := range testmodule.Read(t, "..", "README.md", "CHANGELOG.md", "docs", "examples/README.md", "examples/docs", "e2e/README.md") {
		if filepath.Ext(name) != ".md" {
			continue
		}
		for _, match := range link.FindAllStringSubmatch(page, -1) {
			target := filepath.Join("..", filepath.Dir(name), cmp.Or(match[1], filepath.Base(name)))
			content, _ := os.ReadFile(target)
			headings := strings.ToLower(strings.ReplaceAll(string(content), " ", "-"))
			if _, err := os.Stat(target); err != nil || match[2] != "" && !strings.Contains(headings, "#-"+match[2]+"\n") {
				t.Errorf("%s: %s leads nowhere", name, match[0])
			}
		}
	}
}
