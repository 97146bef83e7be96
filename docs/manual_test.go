// Package docs tests the manual.
package docs

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestMain(m *testing.M) {
	// Some examples commit.
	for name, value := range map[string]string{
		"GIT_CONFIG_GLOBAL": os.DevNull,
		"GIT_AUTHOR_NAME":   "test", "GIT_AUTHOR_EMAIL": "test@example.com",
		"GIT_COMMITTER_NAME": "test", "GIT_COMMITTER_EMAIL": "test@example.com",
	} {
		if err := os.Setenv(name, value); err != nil {
			log.Fatal(err)
		}
	}
	testmodule.Main(m)
}

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```$")
	// savedAs matches the end of the text before a block that is a file, or the end of one.
	savedAs   = regexp.MustCompile("(Save|Append) \\w+ (?:as|to)\\s+`([^`]*)`[^`]*$")
	tablePath = regexp.MustCompile("(?m)^\\| `(\\S+/\\S+)` \\|")
	link      = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
)

// follow saves a page's files and runs its commands in dir, in their order. A block of text right after
// a command must be in what that prints, where … stands for any text. It returns the scripts that it was told to leave out.
func follow(t *testing.T, page, dir string, skip *regexp.Regexp) (skipped string) {
	var printed string
	proseBefore := codeBlock.Split(page, -1)
	for i, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		file := savedAs.FindStringSubmatch(proseBefore[i])
		switch language, text := block[1], block[2]; {
		case file != nil && file[1] == "Append":
			testmodule.Write(t, dir, map[string]string{file[2]: testmodule.Read(t, dir, file[2])[file[2]] + text})
		case file != nil:
			testmodule.Write(t, dir, map[string]string{file[2]: text})
		case language == "text" && strings.TrimSpace(proseBefore[i]) == "" && printed != "":
			for part := range strings.SplitSeq(strings.TrimSpace(text), "…") {
				testmodule.Contains(t, "the output", printed, part)
			}
		case language != "sh":
			printed = ""
		case skip != nil && skip.MatchString(text):
			skipped, printed = skipped+text, ""
		default:
			printed = "$ " + run(t, dir, text)
		}
	}
	return skipped
}

// run expects a script to succeed, unless its last line says that it exits 1.
func run(t *testing.T, dir, script string) string {
	want := 0
	if strings.HasSuffix(script, "# exits 1\n") {
		want = 1
	}
	printed, code := testmodule.Shell(t, dir, script)
	if code != want {
		t.Fatalf("%s: exit %d\n%s", script, code, printed)
	}
	return printed
}

// followedElsewhere are the guides that an empty folder is not enough for.
var followedElsewhere = map[string]string{
	"ci.md":               "workflow_test.go",
	"install.md":          "install_test.go",
	"retire-a-version.md": "test/e2e/lifecycle, on a whole kube-apiserver",
}

// TestGuides follows each guide in an empty folder, and then looks for the paths in its tables.
func TestGuides(t *testing.T) {
	testmodule.NeedBinary(t)
	for name, page := range testmodule.Read(t, "guides") {
		if followedElsewhere[name] != "" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			follow(t, page, dir, nil)
			_, err := os.Stat(filepath.Join(dir, "go.mod"))
			testmodule.Check(t, err)
			for _, path := range tablePath.FindAllStringSubmatch(page, -1) {
				_, err := os.Stat(filepath.Join(dir, path[1]))
				testmodule.Check(t, err)
			}
		})
	}
}

// aroundTheCall makes a file of the README's last block.
const aroundTheCall = `package demo

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/clientset/versioned"
)

func Use(ctx context.Context, clientset versioned.Interface) (*v1.Widget, error) {
	%s
	return widget, err
}`

func TestREADME(t *testing.T) {
	testmodule.NeedBinary(t)
	dir, bin := testmodule.New(t), t.TempDir()
	readme := testmodule.Read(t, "..", "README.md")["README.md"]
	inCheckout := follow(t, readme, dir, regexp.MustCompile(`^(make|go install) `))
	call := codeBlock.FindAllStringSubmatch(readme, -1)
	testmodule.Write(t, dir, map[string]string{"use.go": fmt.Sprintf(aroundTheCall, call[len(call)-1][2])})
	testmodule.MustRun(t, dir, "go build ./...")
	// make test is what runs this test, so make only says what it would do.
	t.Setenv("MAKEFLAGS", "n")
	t.Setenv("GOBIN", bin)
	testmodule.MustRun(t, "..", inCheckout+`"$GOBIN/crdsmith" version`)
}

func TestConfigSnippetsAreValid(t *testing.T) {
	for name, page := range testmodule.Read(t, ".") {
		for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
			isOfAnotherFile := regexp.MustCompile(`(?m)^(jobs|crdName|apiVersion|  onUpdate):`).MatchString(block[2])
			// The examples of rules are run.
			if block[1] == "yaml" && !isOfAnotherFile && name != "reference/rules.md" {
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

func TestNoTableCellHoldsAParagraph(t *testing.T) {
	const mostWords = 30
	for name, page := range testmodule.Read(t, "..", "README.md", "docs") {
		for line := range strings.Lines(page) {
			for cell := range strings.SplitSeq(line, " | ") {
				if strings.HasPrefix(line, "| ") && len(strings.Fields(strings.Trim(cell, "|\n"))) > mostWords {
					t.Errorf("%s: move this below the table: %s", name, cell)
				}
			}
		}
	}
}
