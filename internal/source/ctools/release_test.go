package ctools

import (
	"runtime/debug"
	"testing"

	"golang.org/x/mod/modfile"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestLinkedIn(t *testing.T) {
	replacedBy := func(replacement *debug.Module) *debug.BuildInfo {
		other := &debug.Module{Path: "example.com/other", Version: "v9.0.0"}
		tools := &debug.Module{Path: modulePath, Version: "v0.1.0", Replace: replacement}
		return &debug.BuildInfo{Deps: []*debug.Module{other, tools}}
	}
	for name, c := range map[string]struct {
		build *debug.BuildInfo
		want  string
	}{
		"no modules":      {nil, Tested},
		"not listed":      {&debug.BuildInfo{}, Tested},
		"plain":           {replacedBy(nil), "v0.1.0"},
		"another version": {replacedBy(&debug.Module{Path: modulePath, Version: "v0.2.0"}), "v0.2.0"},
		"fork":            {replacedBy(&debug.Module{Path: "example.com/fork", Version: Tested}), "(devel)"},
		"folder":          {replacedBy(&debug.Module{Path: "../tools", Version: "(devel)"}), "(devel)"},
	} {
		testmodule.Equal(t, name, linkedIn(c.build), c.want)
	}
}

func TestEveryModuleRequiresTheTestedRelease(t *testing.T) {
	for _, name := range []string{"go.mod", "examples/go.mod", "test/e2e/go.mod", "test/parity/go.mod"} {
		mod, err := modfile.Parse(name, []byte(testmodule.Read(t, "../../..", name)[name]), nil)
		testmodule.Check(t, err)
		versions := map[string]string{}
		for _, required := range mod.Require {
			versions[required.Mod.Path] = required.Mod.Version
		}
		testmodule.Equal(t, name, versions[modulePath], Tested)
	}
}

// A Builtin keeps one form for all its targets, and only asOnField makes up for that.
