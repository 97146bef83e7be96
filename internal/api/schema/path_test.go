package schema

import (
	"slices"
	"strings"
	"testing"
)

func TestOverridePaths(t *testing.T) {
	for path, want := range map[string]string{
		"": "", ".a": "a", "a.b[*].c": "a b [*] c", "[*][*].a": "[*] [*] a",
		"a..b": "error", "a.": "error", "a[0]": "error", "a[*]b": "error", "a.[*]": "error", "a[[*]*]": "error",
	} {
		steps := SplitPath(path).Steps()
		if SplitPath(path).checkForOverride() != nil {
			steps = []string{"error"}
		}
		if got := strings.Join(steps, " "); got != want {
			t.Errorf("%q gave %q, want %q", path, got, want)
		}
	}
}

func TestAColumnsPathKeepsDotsInFiltersAndEscapes(t *testing.T) {
	for path, want := range map[string][]string{
		`.status.conditions[?(@.type=="Ready")].status`: {"status", "conditions", Element, "status"},
		`.metadata.labels.app\.kubernetes\.io/name`:     {"metadata", "labels", "app.kubernetes.io/name"},
	} {
		if got := SplitPath(path).Steps(); !slices.Equal(got, want) {
			t.Errorf("%s gave %q", path, got)
		}
	}
}

func FuzzOverridePath(f *testing.F) {
	for _, seed := range []string{"a.b[*].c", "[*]", ".a", "a[0]", "a..b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, path string) {
		if SplitPath(path).checkForOverride() != nil {
			return
		}
		steps := SplitPath(path).Steps()
		for i, step := range steps {
			steps[i] = strings.ReplaceAll(step, ".", `\.`)
		}
		written := strings.ReplaceAll(strings.Join(steps, "."), "."+Element, Element)
		if written != strings.TrimPrefix(path, ".") {
			t.Errorf("%q was read as %q", path, steps)
		}
	})
}
