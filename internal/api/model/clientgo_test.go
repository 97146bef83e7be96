package model_test

import (
	"path/filepath"
	"testing"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

// client-go is replaced by a folder throughout, so that nothing is downloaded.
func TestClientGoIsWhatTheGoCommandSelects(t *testing.T) {
	const (
		required  = "module example.com/m\ngo 1.26.0\nrequire k8s.io/client-go "
		replaced  = "\nreplace k8s.io/client-go => ./fork\n"
		fork      = "module k8s.io/client-go\n"
		forkOf35  = fork + "require k8s.io/apimachinery v0.35.1\n"
		noRelease = "\nreplace k8s.io/apimachinery => ./machinery\n"
	)
	for name, c := range map[string]struct {
		files     fixture.Files
		asked     string
		minor     int
		isAssumed bool
	}{
		"none":      {files: fixture.Files{"go.mod": "module example.com/m"}, minor: 37},
		"asked for": {files: fixture.Files{"go.mod": "module example.com/m"}, asked: "0.34", minor: 34},
		"a folder with a release of its own": {
			files: fixture.Files{"go.mod": required + "v0.37.2" + replaced + noRelease, "fork/go.mod": forkOf35}, minor: 35,
		},
		"a folder without": {
			files: fixture.Files{"go.mod": required + "v0.36.0" + replaced, "fork/go.mod": fork}, minor: 36,
		},
		"a folder that nothing dates": {
			files: fixture.Files{"go.mod": required + "v0.0.0" + replaced, "fork/go.mod": fork}, minor: 37, isAssumed: true,
		},
		"replaced in go.work": {
			files: fixture.Files{
				"go.mod": required + "v0.37.2", "go.work": "go 1.26.0\nuse ." + replaced + noRelease, "fork/go.mod": forkOf35,
			},
			minor: 35,
		},
	} {
		dir := t.TempDir()
		testmodule.Write(t, dir, c.files)
		testmodule.Write(t, dir, fixture.Files{"machinery/go.mod": "module k8s.io/apimachinery\n"})
		options := model.ClientOptions{Dir: filepath.Join(dir, "pkg", "client"), ClientGo: c.asked}
		release, err := model.ChooseClientGo(t.Context(), options, load.Module{Dir: dir})
		if err != nil || release.Minor != c.minor || release.IsAssumed != c.isAssumed {
			t.Errorf("%s: got %+v, %v", name, release, err)
		}
		testmodule.Equal(t, name+": typed informers", release.TypedInformers, c.minor >= 37)
	}
}
