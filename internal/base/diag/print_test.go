package diag

import (
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var unknownMarker = Rule{ID: "unknown-marker", Severity: Warning, Class: Mistake}

func TestUsersTextStaysText(t *testing.T) {
	finding := New(unknownMarker, token.Position{Filename: "a,b:c.go", Line: 1}, "%s", "100%\n::error::x | <b> @team \x1b[2J")
	for format, forbidden := range map[string][]string{
		"text":     {"\n::", "\x1b"},
		"github":   {"\n::", "100%\n", "file=a,b", "b:c.go,"},
		"markdown": {"\n::", "x |", "<b>", "@team"},
	} {
		var out strings.Builder
		if err := (Printer{Format: format}).Print(&out, []Diagnostic{finding}); err != nil || !strings.Contains(out.String(), "team") {
			t.Errorf("%s: printed %q, %v", format, &out, err)
		}
		for _, text := range forbidden {
			if strings.Contains(out.String(), text) {
				t.Errorf("%s: %q is in %q", format, text, &out)
			}
		}
	}
}

func TestATerminalGetsTheSourceLine(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.go"), []byte("package a\n// ö +x\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err := Printer{Format: "text", Base: dir, ShowSource: true}.Print(&out, []Diagnostic{New(unknownMarker, token.Position{Filename: filepath.Join(dir, "a.go"), Line: 2, Column: 7}, "what")})
	if want := "a.go:2:7: warning: what [unknown-marker]\n    // ö +x\n         ^\n"; err != nil || out.String() != want {
		t.Errorf("got %q, %v; want %q", &out, err, want)
	}
}
