package lock

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

var demo = load.Module{Dir: filepath.FromSlash("/src/demo"), Path: "example.com/demo"}

func inDemo(name string) string { return filepath.Join(demo.Dir, filepath.FromSlash(name)) }

// storedLock returns a file as users commit it. It must open in every release, so never change it.
func storedLock(t testing.TB) string { return testmodule.Read(t, "testdata")["v1.lock"] }

func mustParse(t *testing.T, content string) *Lock {
	t.Helper()
	parsed, err := Parse(demo, []byte(content))
	testmodule.Check(t, err)
	return parsed
}

func TestAStoredLockOpensWhole(t *testing.T) {
	parsed := mustParse(t, storedLock(t))
	testmodule.Equal(t, "inputs", parsed.Inputs, map[string][]string{
		"example.com/demo":        {"main.go"},
		"example.com/demo/api/v1": {"doc.go", "odd name.go"},
		"example.com/dep/v1":      {"gadget.go"},
	})
	testmodule.Equal(t, "outputs", parsed.Outputs, map[string][]string{
		inDemo("config/my crds/demo.example.com_widgets.yaml"): {"example.com/demo/api/v1"},
		inDemo("config/rbac/role.yaml"):                        {"example.com/demo", "example.com/demo/api/v1"},
		inDemo("pkg/client/clientset/versioned/clientset.go"):  {},
		inDemo("pkg/client/listers/dep/v1/gadget.go"):          {"example.com/dep/v1"},
	})
	testmodule.Equal(t, "formatted", string(parsed.Format(demo)), storedLock(t))
}

func TestEditorsAndMergesLoseNothing(t *testing.T) {
	stored := storedLock(t)
	reversed := slices.Collect(strings.Lines(stored))
	slices.Reverse(reversed)
	const bothSources = "output config/rbac/role.yaml . ./api/v1\n"
	const eachSource = "output config/rbac/role.yaml ./api/v1\noutput config/rbac/role.yaml .\n"
	for name, content := range map[string]string{
		"CRLF":                    strings.ReplaceAll(stored, "\n", "\r\n"),
		"byte order mark":         "\ufeff" + stored,
		"no final line end":       strings.TrimSuffix(stored, "\n"),
		"blank lines and remarks": strings.ReplaceAll(stored, "\n", "\n\n  # remark\n"),
		"unsorted":                "version 1\n" + strings.Join(reversed, ""),
		"repeated":                stored + stored,
		"one file on two lines":   strings.Replace(stored, bothSources, eachSource, 1),
	} {
		t.Run(name, func(t *testing.T) {
			testmodule.Equal(t, "formatted", string(mustParse(t, content).Format(demo)), stored)
		})
	}
}

func TestWhatIsNoLockIsRefusedAtItsLine(t *testing.T) {
	const unreadable = "cannot read this line"
	for name, c := range map[string]struct {
		content string
		line    int
		message string
	}{
		"later version":           {"# remark\nversion 2\nnew word\n", 2, "upgrade it"},
		"UTF-16":                  {"\xff\xfev\x00e\x00", 0, "UTF-16"},
		"no version":              {"output a.yaml\n", 1, unreadable},
		"conflict marker":         {"version 1\n=======\n", 2, unreadable},
		"output without a file":   {"version 1\noutput\n", 2, unreadable},
		"absolute output":         {"version 1\noutput /b.yaml\n", 2, unreadable},
		"source above the module": {"version 1\noutput a.yaml ./../other\n", 2, unreadable},
		"source like a flag":      {"version 1\noutput a.yaml -x\n", 2, unreadable},
		"input without a name":    {"version 1\ninput ./api\n", 2, unreadable},
		"input in another folder": {"version 1\ninput ./api ../a.go\n", 2, unreadable},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Parse(demo, []byte(c.content))
			finding, isFinding := errors.AsType[diag.Diagnostic](err)
			if !isFinding {
				t.Fatalf("got %v, want a finding", err)
			}
			testmodule.Equal(t, "rule", finding.Rule.ID, diag.BadLock.ID)
			testmodule.Equal(t, "line", finding.Pos.Line, c.line)
			testmodule.Contains(t, "message", finding.Message, c.message)
		})
	}
}

func TestOddFileNamesSurvive(t *testing.T) {
	for _, name := range []string{"a b", `a"b`, `"a"`, "a\tb", "a\nb", "#a", "größe"} {
		written := New()
		written.Outputs[inDemo(name)] = []string{demo.Path}
		written.Inputs[demo.Path] = []string{name}
		testmodule.Equal(t, name, mustParse(t, string(written.Format(demo))), written)
	}
}

func TestOwnPackagesFollowARenamedModule(t *testing.T) {
	written := New()
	// The second only starts like the module's path.
	written.Outputs[inDemo("role.yaml")] = []string{"example.com/demo/api", "example.com/demo2/api"}
	renamed := load.Module{Dir: demo.Dir, Path: "example.org/new"}
	parsed, err := Parse(renamed, written.Format(demo))
	testmodule.Check(t, err)
	want := []string{"example.com/demo2/api", "example.org/new/api"}
	testmodule.Equal(t, "sources", parsed.Outputs[inDemo("role.yaml")], want)
}

func TestInputsOfNoOutputAreNotRecorded(t *testing.T) {
	unused := mustParse(t, "version 1\ninput ./api a.go\n")
	testmodule.Equal(t, "formatted", unused.Format(demo), nil)
}

func TestAMissingLockIsEmpty(t *testing.T) {
	read, err := Read(load.Module{Dir: t.TempDir(), Path: demo.Path})
	testmodule.Check(t, err)
	testmodule.Equal(t, "lock", read, New())
}

// FuzzParse checks that every error is a finding, and that what is written can be read.
func FuzzParse(f *testing.F) {
	f.Add(storedLock(f))
	f.Add("\ufeffversion 1\r\noutput \"a\\tb\" ./x/../y\r\n")
	f.Add("version 1\noutput ../a .\n")
	f.Add("version 1\noutput \"a .\ninput . \"\n")
	f.Add("version 2\n")
	f.Fuzz(func(t *testing.T, content string) {
		parsed, err := Parse(demo, []byte(content))
		if err != nil {
			if _, isFinding := errors.AsType[diag.Diagnostic](err); !isFinding {
				t.Errorf("%v is no finding", err)
			}
			return
		}
		formatted := string(parsed.Format(demo))
		reread := mustParse(t, formatted)
		testmodule.Equal(t, "outputs", reread.Outputs, parsed.Outputs)
		testmodule.Equal(t, "formatted again", string(reread.Format(demo)), formatted)
	})
}

func TestTargetsOfBothSidesOfAMergeStay(t *testing.T) {
	merged := mustParse(t, "version 1\noutput a.go ./api @one\noutput a.go ./api @two\n")
	testmodule.Equal(t, "sources", merged.Outputs[inDemo("a.go")], []string{demo.Path + "/api"})
	testmodule.Contains(t, "lock", string(merged.Format(demo)), "\noutput a.go ./api @one @two\n")
}
