package docs

import (
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/base/rulebook"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/ruleexample"
)

func TestEachRuleIsExplainedOnce(t *testing.T) {
	testmodule.Equal(t, "the number of entries", len(rulebook.All()), len(project.Catalog.Rules))
	for _, rule := range project.Catalog.Rules {
		if entry, _ := rulebook.Lookup(rule.ID); entry.Fix == "" || entry.Command != rule.Class.Command {
			t.Errorf("%s needs an entry with a fix in internal/base/rulebook/%s.md", rule.ID, rule.Class.Command)
		}
	}
}

// TestRuleExamples runs each example, and then its fix. Those that need a cluster are run in test/e2e/lifecycle.
func TestRuleExamples(t *testing.T) {
	testmodule.NeedBinary(t)
	for _, entry := range rulebook.All() {
		// The last takes another build of crdsmith, which a golden case makes.
		if entry.Command == "preflight" || entry.ID == "untested-controller-tools" {
			continue
		}
		t.Run(entry.ID, func(t *testing.T) {
			t.Parallel()
			minus, plus := ruleexample.SideOf(entry, '-'), ruleexample.SideOf(entry, '+')
			// There, the plus lines are the next release, and not a fix.
			if entry.Command == "diff" {
				mustReport(t, entry, committed(t, minus), plus)
				return
			}
			mustReport(t, entry, testmodule.New(t), minus)

			dir := testmodule.New(t)
			testmodule.Write(t, dir, plus.Files)
			if printed, code := testmodule.Shell(t, dir, plus.Script); code != 0 || strings.Contains(printed, "["+entry.ID+"]") {
				t.Errorf("the fix does not work: exit %d\n%s", code, printed)
			}
		})
	}
}

func committed(t *testing.T, release ruleexample.Side) (dir string) {
	dir = testmodule.New(t)
	testmodule.Write(t, dir, release.Files)
	testmodule.MustRun(t, dir, "crdsmith generate --only crd && git init --quiet && git add --all && git commit --quiet --message old")
	return dir
}

func mustReport(t *testing.T, entry rulebook.Entry, dir string, side ruleexample.Side) {
	testmodule.Write(t, dir, side.Files)
	printed, _ := testmodule.Shell(t, dir, side.Script)
	if !strings.Contains(printed, "["+entry.ID+"]") && !strings.Contains(printed, "`"+entry.ID+"`") {
		t.Errorf("the example does not give its finding:\n%s", printed)
	}
}
