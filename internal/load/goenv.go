package load

import (
	"context"
	"encoding/json"
	"strings"
	"sync"
)

// goSettings are those of the go command's that decide which files a build has.
var goSettings = strings.Fields("GOVERSION GOROOT GOMODCACHE GOFLAGS GOWORK GOMOD GO111MODULE " +
	"GOOS GOARCH GO386 GOAMD64 GOARM GOARM64 GOMIPS GOMIPS64 GOPPC64 GORISCV64 GOWASM " +
	"CGO_ENABLED GOEXPERIMENT GOFIPS140")

// GoEnv asks the go command for its settings, once for each folder. It is safe for concurrent use.
type GoEnv struct{ byFolder sync.Map }

func (e *GoEnv) in(ctx context.Context, dir string) (map[string]string, error) {
	ask, _ := e.byFolder.LoadOrStore(dir, sync.OnceValues(func() (settings map[string]string, err error) {
		out, err := goCommand(ctx, dir, append([]string{"env", "-json"}, goSettings...)...)
		if err == nil {
			err = json.Unmarshal(out, &settings)
		}
		return settings, err
	}))
	return ask.(func() (map[string]string, error))()
}

// BuildTags returns the given tags and those of GOFLAGS, which a -tags flag would
// otherwise replace.
func (e *GoEnv) BuildTags(ctx context.Context, dir string, given []string) ([]string, error) {
	if settings, err := e.in(ctx, dir); err == nil && !strings.Contains(settings["GOFLAGS"], "-tags") {
		return given, nil
	}
	out, err := goCommand(ctx, dir, "list", "-e", "-find", "-f", `{{join context.BuildTags " "}}`, "unsafe")
	return append(strings.Fields(string(out)), given...), err
}
