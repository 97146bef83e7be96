// Package docs tests the manual.
package docs

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestMain(m *testing.M) { testmodule.Main(m) }

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")
	// savedAs matches the end of the text before a block that is a file.
	savedAs   = regexp.MustCompile("Save \\w+ as\\s+`([^`]*)`[^`]*$")
	tablePath = regexp.MustCompile("(?m)^\\| `(\\S+/\\S+)` \\|")
	link      = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
)

// follow saves a page's files and runs its commands in dir, in their order. A block of text right
// after a command must be in what that prints. It returns the scripts that it was told to leave out.
func follow(t *testing.T, page, dir string, skip *regexp.Regexp) (skipped string) {
	var printed string
	proseBefore := codeBlock.Split(page, -1)
	for i, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		file := savedAs.FindStringSubmatch(proseBefore[i])
		switch language, text := block[1], block[2]; {
		case file != nil:
			testmodule.Write(t, dir, map[string]string{file[1]: text})
		case language == "text" && strings.TrimSpace(proseBefore[i]) == "":
			testmodule.Contains(t, "the output", printed, strings.TrimSpace(text))
		case language != "sh":
		case skip != nil && skip.MatchString(text):
			skipped += text
		default:
			printed = testmodule.MustRun(t, dir, text)
		}
	}
	return skipped
}

// followGuide also checks the paths in the page's tables.
func followGuide(t *testing.T, name, dir string) {
	page := testmodule.Read(t, ".")[name]
	follow(t, page, dir, nil)
	for _, path := range tablePath.FindAllStringSubmatch(page, -1) {
		_, err := os.Stat(filepath.Join(dir, path[1]))
		testmodule.Check(t, err)
	}
}

func TestGettingStarted(t *testing.T) {
	testmodule.NeedBinary(t)
	followGuide(t, "guides/getting-started.md", t.TempDir())
}

func TestAddingAVersion(t *testing.T) {
	testmodule.NeedBinary(t)
	followGuide(t, "guides/add-a-version.md", testmodule.New(t))
}

func TestUsingSomeoneElsesAPI(t *testing.T) {
	testmodule.NeedBinary(t)
	followGuide(t, "guides/use-another-api.md", testmodule.New(t))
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
			isOfAnotherFile := regexp.MustCompile(`(?m)^(jobs|crdName|apiVersion):`).MatchString(block[2])
			if block[1] == "yaml" && !isOfAnotherFile {
				if _, problems := project.Catalog.Parse(name, []byte(block[2])); len(problems) > 0 {
					t.Error(problems)
				}
			}
		}
	}
}

// notInAnchors matches what GitHub leaves out of a heading's anchor.
var notInAnchors = regexp.MustCompile(`[^\w #\n-]`)

func TestLinksLeadSomewhere(t *testing.T) {
	for name, page := range testmodule.Read(t, "..", "README.md", "CHANGELOG.md", "docs", "examples/README.md", "examples/docs", "test/e2e/README.md") {
		if filepath.Ext(name) != ".md" {
			continue
		}
		for _, match := range link.FindAllStringSubmatch(page, -1) {
			target := filepath.Join("..", filepath.Dir(name), cmp.Or(match[1], filepath.Base(name)))
			content, _ := os.ReadFile(target)
			headings := strings.ToLower(strings.ReplaceAll(notInAnchors.ReplaceAllString(string(content), ""), " ", "-"))
			if _, err := os.Stat(target); err != nil || match[2] != "" && !strings.Contains(headings, "#-"+match[2]+"\n") {
				t.Errorf("%s: %s leads nowhere", name, match[0])
			}
		}
	}
}
