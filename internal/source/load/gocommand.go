package load

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"reflect"
	"slices"
	"strings"
)

const modfileFlag = "-modfile="

// goCommand runs go in a folder, and returns what it prints.
func goCommand(ctx context.Context, dir string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = withFewCollections(cmd.Environ())
	// A workspace allows no other go.mod.
	if slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, modfileFlag) }) {
		cmd.Env = append(cmd.Env, "GOWORK=off")
	}
	out, err := cmd.Output()
	if exit, hasFailed := errors.AsType[*exec.ExitError](err); hasFailed {
		err = errors.New(strings.TrimSpace(string(exit.Stderr)))
	}
	if err != nil {
		return nil, explainListError(ctx, err)
	}
	return out, nil
}

// withFewCollections saves a tenth of the go command's time. The user's own setting comes later, and so wins.
func withFewCollections(environment []string) []string {
	return append([]string{"GOGC=400"}, environment...)
}

// goList runs go list, and decodes the fields of T for each package or module.
func goList[T any](ctx context.Context, dir string, args ...string) ([]T, error) {
	var fields []string
	for field := range reflect.TypeFor[T]().Fields() {
		fields = append(fields, field.Name)
	}
	out, err := goCommand(ctx, dir, append([]string{"list", "-e", "-json=" + strings.Join(fields, ",")}, args...)...)
	if err != nil {
		return nil, err
	}
	var all []T
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var one T
		if err := decoder.Decode(&one); err != nil {
			return nil, explainListError(ctx, err)
		}
		all = append(all, one)
	}
	return all, nil
}

func explainListError(ctx context.Context, err error) error {
	if _, missing := exec.LookPath("go"); missing != nil {
		return errors.New("the go command is not on PATH, and crdsmith needs it to find packages; install Go")
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	// go/packages asks for Go's release with modules turned off.
	if strings.Contains(err.Error(), "-modfile only valid when using modules") {
		return errors.New("GOFLAGS has -modfile, with which Go's package loader does not work; take it out for this command")
	}
	return fmt.Errorf("go list failed: %w", err)
}

func tagsFlag(tags []string) string { return "-tags=" + strings.Join(tags, ",") }

// BuildTags returns the given tags and those of GOFLAGS, which a -tags flag would otherwise replace.
func BuildTags(ctx context.Context, dir string, given []string) ([]string, error) {
	if flags, err := goCommand(ctx, dir, "env", "GOFLAGS"); err != nil || !bytes.Contains(flags, []byte("-tags")) {
		return given, err
	}
	out, err := goCommand(ctx, dir, "list", "-e", "-find", "-f", `{{join context.BuildTags " "}}`, "unsafe")
	return append(strings.Fields(string(out)), given...), err
}
