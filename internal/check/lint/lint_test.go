package lint_test

import (
	"go/token"
	"path/filepath"
	"testing"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/lint"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

func TestRulesAndSilences(t *testing.T) {
	const (
		number  = `A int32 'json:"a"'`
		minimum = "// +kubebuilder:validation:Minimum=2"
		enabled = "// +kubebuilder:default=true"
		typo    = "// +optinal"
		ignore  = "// +crdsmith:ignore="
	)
	// Each case is a kind in a file of its own, so that one load serves all.
	cases := map[string]struct {
		fields []string
		want   string
	}{
		"EqualBounds":   {[]string{minimum, "// +kubebuilder:validation:Maximum=2", number}, ""},
		"CrossedBounds": {[]string{minimum, "// +kubebuilder:validation:Maximum=1", number}, "impossible-bounds"},
		"Repeated":      {[]string{minimum, "// +kubebuilder:validation:Minimum=3", number}, "overridden-marker"},
		"Pointer":       {[]string{enabled, `A *bool 'json:"a,omitempty"'`}, ""},
		"Value":         {[]string{enabled, `A bool 'json:"a,omitempty"'`}, "default-hides-zero"},
		"IgnoredAbove":  {[]string{ignore + "unknown-marker", typo, number}, ""},
		"IgnoredBelow":  {[]string{typo, ignore + "unknown-marker", number}, ""},
		"IgnoredInPart": {[]string{ignore + "unknown-marker;pruned-data", typo, number}, "unused-ignore"},
		"IgnoredBefore": {
			[]string{ignore + "unknown-marker", `B string 'json:"b"'`, typo, number}, "unknown-marker unused-ignore",
		},
	}
	files := fixture.Files{"crdsmith.yaml": "only: [crd]"}
	for name, c := range cases {
		kind := fixture.Kind(name, "+crdsmith:resource", c.fields...)
		files["api/v1/"+name+".go"] = fixture.API("demo.example.com", kind)
	}
	_, found := fixture.Run(t, fixture.Request(t, fixture.Module(t, files)))
	for name, c := range cases {
		testmodule.Equal(t, name, fixture.RulesIn(found, name+".go"), c.want)
	}
}

func TestFixes(t *testing.T) {
	dir := t.TempDir()
	before := map[string]string{"a": "one two three", "b": "one"}
	testmodule.Write(t, dir, before)
	at := func(name string, offset int, fix *diag.Fix) diag.Diagnostic {
		return diag.Diagnostic{Pos: token.Position{Filename: filepath.Join(dir, name), Offset: offset}, Fix: fix}
	}
	longer := at("a", 0, &diag.Fix{Old: "one", New: "eleven"})
	editedSince := at("a", 4, &diag.Fix{Old: "six", New: "6"})
	shorter := at("a", 8, &diag.Fix{Old: "three", New: "3"})
	otherFile := at("b", 0, &diag.Fix{Old: "one", New: "1"})
	pastTheEnd := at("b", 99, &diag.Fix{Old: "one", New: "1"})

	found := []diag.Diagnostic{longer, editedSince, at("a", 6, nil), shorter, otherFile, pastTheEnd}
	changes, fixed, err := lint.Fixes(found)
	testmodule.Check(t, err)
	after := map[string]string{}
	for _, change := range changes {
		after[filepath.Base(change.Path)] = string(change.New)
	}
	testmodule.Equal(t, "contents", after, map[string]string{"a": "eleven two 3", "b": "1"})
	testmodule.Equal(t, "fixed", fixed, []diag.Diagnostic{longer, shorter, otherFile})
	testmodule.Equal(t, "the disk", testmodule.Read(t, dir), before)
}
