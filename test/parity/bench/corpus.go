package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/test/parity"
)

func corpus(dir string) error {
	fmt.Println("\n| API | Five tools | `--no-cache` | Faster | `controller-gen crd` | `--only crd` | Faster " +
		"| Nothing changed | `go list -deps` | Ratio |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|---|")
	for _, set := range parity.Sets {
		upstream := set.Upstream()
		results, err := measure(dir,
			job{commands: upstream},
			job{commands: [][]string{set.Crdsmith("--no-cache")}},
			job{commands: upstream[:1]},
			job{commands: [][]string{set.Crdsmith("--no-cache", "--only", "crd")}},
			job{commands: [][]string{set.Crdsmith()}, repeats: true},
			job{commands: [][]string{append([]string{"go", "list", "-deps"}, set.Packages...)}},
		)
		if err != nil {
			return err
		}
		tools, cold := results[0], results[1]
		theirCRD, ourCRD := results[2], results[3]
		warm, listing := results[4], results[5]
		fmt.Printf("| %s | %s | %s | %s | %s | %s | %s | %.3f s | %.3f s | %s |\n", set.Name,
			tools, cold, tools.over(cold), theirCRD, ourCRD, theirCRD.over(ourCRD),
			warm.time.Seconds(), listing.time.Seconds(), warm.over(listing))
	}
	return nil
}

// targets times ten targets in one run, and in ten. Each cuts descriptions to another length, so none shares a schema.
func targets(dir string) error {
	set := parity.Sets[slices.IndexFunc(parity.Sets, func(set parity.Set) bool { return set.Name == "certmanager" })]
	config := "only: [crd]\npackages: [" + strings.Join(set.Packages, ", ") + "]\ntargets:\n"
	generate := []string{parity.Tool("crdsmith"), "generate", "--no-cache"}
	var apart job
	for i := range 10 {
		config += fmt.Sprintf("  - {name: t%d, crd-dir: %s/t%d, max-desc-len: %d}\n", i, parity.CRDDir, i, 100*i)
		apart.commands = append(apart.commands, slices.Concat(generate, []string{"--target", fmt.Sprint("t", i)}))
	}
	if err := os.WriteFile(filepath.Join(dir, "crdsmith.yaml"), []byte(config), 0o666); err != nil {
		return err
	}
	results, err := measure(dir, apart, job{commands: [][]string{generate}})
	if err == nil {
		fmt.Printf("\n| Ten runs | One run of ten targets | Faster |\n|---|---|---|\n| %s | %s | %s |\n",
			results[0], results[1], results[0].over(results[1]))
	}
	return err
}

// edits times each API after a change to one comment. The module cache is read-only, so a copy stands in for the API's module.
func edits(dir string) error {
	copies, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(copies) }()

	fmt.Println("\n| API | `--no-cache` | After an edit | `go list -deps` | Ratio |\n|---|---|---|---|---|")
	for _, set := range parity.Sets {
		edited, err := replaceWithCopy(dir, filepath.Join(copies, set.Name), set.Packages[0])
		if err != nil {
			return err
		}
		results, err := measure(dir,
			job{commands: [][]string{set.Crdsmith("--no-cache")}},
			job{commands: [][]string{set.Crdsmith()}, repeats: true, edits: edited},
			job{commands: [][]string{append([]string{"go", "list", "-deps"}, set.Packages...)}},
		)
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %s | %s | %.3f s | %s |\n", set.Name, results[0], results[1], results[2].time.Seconds(), results[1].over(results[2]))
	}
	return nil
}

// replaceWithCopy copies the module of a package to a folder. It returns one of the package's files there, as seen from dir.
func replaceWithCopy(dir, folder, importPath string) (file string, err error) {
	const format = "{{.Module.Path}}\n{{.Module.Dir}}\n{{index .GoFiles 0}}"
	out, _, err := parity.Run(dir, []string{"go", "list", "-f", format, importPath})
	if err != nil {
		return "", err
	}
	lines := strings.Split(strings.TrimSpace(out), "\n")
	modulePath, moduleDir, name := lines[0], lines[1], lines[2]
	if err := os.CopyFS(folder, os.DirFS(moduleDir)); err != nil {
		return "", err
	}
	if _, _, err := parity.Run(dir, []string{"go", "mod", "edit", "-replace", modulePath + "=" + folder}); err != nil {
		return "", err
	}
	return filepath.Rel(dir, filepath.Join(folder, strings.TrimPrefix(importPath, modulePath), name))
}
