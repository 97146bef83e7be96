package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/test/parity"
)

const editedKind = "apis/service7/v1/thing0.go"

var listProvider = []string{"go", "list", "-deps", "./apis/..."}

// large times the API of a cloud provider, beside controller-gen and the go command.
func large(dir string) error {
	if err := writeProvider(dir, 800); err != nil {
		return err
	}
	upstream := []string{parity.Tool("controller-gen"), "crd", "object", "paths=./apis/...", "output:crd:dir=" + parity.CRDDir}
	generate := []string{parity.Tool("crdsmith"), "generate", "--only", "crd,deepcopy", "--crd-dir", parity.CRDDir, "./apis/..."}
	results, err := measure(dir,
		job{commands: [][]string{upstream}},
		job{commands: [][]string{append(generate, "--no-cache")}},
		job{commands: [][]string{generate}, repeats: true, edits: editedKind},
		job{commands: [][]string{listProvider}},
	)
	if err != nil {
		return err
	}
	theirs, cold, edited, listing := results[0], results[1], results[2], results[3]
	fmt.Println("\n| `controller-gen crd object` | `--no-cache` | Faster | After an edit | `go list -deps` | Ratio |\n|---|---|---|---|---|---|")
	fmt.Printf("| %s | %s | %s | %s | %.2f s | %s |\n", theirs, cold, theirs.over(cold), edited, listing.time.Seconds(), edited.over(listing))
	return adoption(dir, upstream, generate)
}

// adoption times init on what controller-gen has written.
func adoption(dir string, upstream, generate []string) error {
	results, err := measure(dir,
		job{commands: [][]string{append(generate, "--no-cache")}},
		job{commands: [][]string{{parity.Tool("crdsmith"), "init"}}, prepare: func() error {
			if err := writeProvider(dir, 800); err != nil {
				return err
			}
			_, _, err := parity.Run(dir, upstream)
			return err
		}},
	)
	if err == nil {
		fmt.Printf("\n| `--no-cache` | `init` | Ratio |\n|---|---|---|\n| %s | %s | %s |\n", results[0], results[1], results[1].over(results[0]))
	}
	return err
}

// family times the default generators on ever larger providers.
func family(dir string) error {
	fmt.Println("\n| Kinds | `generate --no-cache` | For each kind | After an edit | `go list -deps ./apis/...` | Ratio |\n|---|---|---|---|---|---|")
	for _, kinds := range []int{80, 200, 400, 800} {
		if err := writeProvider(dir, kinds); err != nil {
			return err
		}
		results, err := measure(dir,
			job{commands: [][]string{generateAll}},
			job{commands: [][]string{{parity.Tool("crdsmith"), "generate"}}, repeats: true, edits: editedKind},
			job{commands: [][]string{listProvider}},
		)
		if err != nil {
			return err
		}
		cold, edited, listing := results[0], results[1], results[2]
		fmt.Printf("| %d | %s | %.0f ms, %.1f MB | %s | %.2f s | %s |\n", kinds, cold,
			1000*cold.time.Seconds()/float64(kinds), float64(cold.peakBytes)/1e6/float64(kinds), edited, listing.time.Seconds(), edited.over(listing))
	}
	return nil
}

// queries times the commands that read the types and write nothing, on the provider.
func queries(dir string) error {
	const object = "apiVersion: service7.example.com/v1\nkind: Thing0\nmetadata: {name: a}\nspec: {secret: {key: a}}\n"
	crdsmith := parity.Tool("crdsmith")
	if err := writeProvider(dir, 800); err != nil {
		return err
	}
	err := errors.Join(
		os.WriteFile(filepath.Join(dir, "crdsmith.yaml"), []byte("only: [crd]\ncrd-dir: committed\n"), 0o666),
		os.WriteFile(filepath.Join(dir, "object.yaml"), []byte(object), 0o666),
	)
	for _, command := range [][]string{
		{crdsmith, "generate"}, {"git", "init", "-q"}, {"git", "add", "-A"},
		{"git", "-c", "user.name=bench", "-c", "user.email=bench@example.com", "commit", "-q", "-m", "The provider"},
	} {
		if err == nil {
			_, _, err = parity.Run(dir, command)
		}
	}
	if err != nil {
		return err
	}

	fmt.Println("\n| Command | `--no-cache` | After an edit |\n|---|---|---|")
	for _, arguments := range []string{"lint", "validate object.yaml", "diff --against HEAD"} {
		command := append([]string{crdsmith}, strings.Fields(arguments)...)
		results, err := measure(dir,
			job{commands: [][]string{slices.Concat(command, []string{"--no-cache"})}},
			job{commands: [][]string{command}, repeats: true, edits: editedKind},
		)
		if err != nil {
			return err
		}
		fmt.Printf("| `%s` | %s | %s |\n", arguments, results[0], results[1])
	}
	return nil
}

// appendComment changes a Go file in a way that no earlier run has seen.
func appendComment(dir, path string) error {
	file, err := os.OpenFile(filepath.Join(dir, path), os.O_APPEND|os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString("\n// Edited.\n")
	return errors.Join(err, file.Close())
}
