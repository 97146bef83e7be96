package generators_test

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/markers"
)

func ticketModule(t *testing.T, replacements ...string) generators.Config {
	dir, source := testmodule.New(t), testmodule.Read(t, "testdata/tickets")["types.go"]
	testmodule.Write(t, dir, map[string]string{"api/v1/types.go": strings.NewReplacer(replacements...).Replace(source)})
	return generators.Config{Dir: dir, Only: []string{"crd"}, Markers: []markers.Custom{{Name: "acme:ticket", Value: ticket{}}}}
}

func TestOnlyWriteTouchesTheDisk(t *testing.T) {
	config := ticketModule(t)
	testmodule.Write(t, config.Dir, map[string]string{"crdsmith.yaml": "crd-dir: deploy"})
	config.Dir = filepath.Join(config.Dir, "api")
	result, err := generators.Generate(t.Context(), config)
	testmodule.Check(t, err)
	written := func() []string {
		return slices.Collect(maps.Keys(testmodule.Read(t, filepath.Join(config.Dir, "..", "deploy"))))
	}
	if got := written(); len(got) > 0 {
		t.Fatalf("Generate wrote %v", got)
	}
	testmodule.Check(t, result.Write(t.Context()))
	if got := written(); !slices.Equal(got, []string{"acme.example.com_changes.yaml"}) {
		t.Errorf("Write wrote %v", got)
	}
}

func TestACustomMarkerIsCheckedLikeAnyOther(t *testing.T) {
	for want, replacements := range map[string][]string{
		"a ticket is a string":       {"Ticket string", "Ticket int32"},
		"did you mean +acme:ticket?": {"acme:ticket", "acme:tiket"},
		"did you mean project?":      {"project=", "projet="},
	} {
		config := ticketModule(t, replacements...)
		config.Strict = true
		result, err := generators.Generate(t.Context(), config)
		testmodule.Check(t, err)
		if err := result.Write(t.Context()); err == nil || !strings.Contains(err.Error(), want) || result.Diagnostics[0].Line != 12 || len(result.Files) > 0 {
			t.Errorf("got %v and %d files, want %q on line 12", err, len(result.Files), want)
		}
	}
}

func TestAWrongConfigIsAnError(t *testing.T) {
	for want, config := range map[string]generators.Config{
		"did you mean crd?":  {Only: []string{"crds"}},
		"already defined":    {Markers: []markers.Custom{{Name: "listType", Value: ticket{}}}},
		"is not a pointer":   {Markers: []markers.Custom{{Name: "acme:ticket", Value: &ticket{}}}},
		"not in a Go module": {Dir: t.TempDir()},
	} {
		config.Packages = []string{"./testdata/tickets"}
		if _, err := generators.Generate(t.Context(), config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestGenerateStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := generators.Generate(ctx, ticketModule(t)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
