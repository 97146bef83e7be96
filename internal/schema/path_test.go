package schema

import (
	"strings"
	"testing"
)

func TestOverridePaths(t *testing.T) {
	for path, want := range map[string]string{
		"": "", ".a": "a", "a.b[*].c": "a b [*] c", "[*][*].a": "[*] [*] a",
		"a..b": "error", "a.": "error", "a[0]": "error", "a[*]b": "error", "a.[*]": "error", "a[[*]*]": "error",
	} {
		steps, err := parseOverridePath(path)
		if err != nil {
			steps = []string{"error"}
		}
		if got := strings.Join(steps, " "); got != want {
			t.Errorf("%q gave %q, want %q", path, got, want)
		}
	}
}

func FuzzOverridePath(f *testing.F) {
	for _, seed := range []string{"a.b[*].c", "[*]", ".a", "a[0]", "a..b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, path string) {
		steps, err := parseOverridePath(path)
		if err != nil {
			return
		}
		written := strings.ReplaceAll(strings.Join(steps, "."), "."+Element, Element)
		if written != strings.TrimPrefix(path, ".") {
			t.Errorf("%q was read as %q", path, steps)
		}
	})
}
