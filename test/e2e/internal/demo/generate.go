package demo

import (
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/generators"
)

// generate does what crdsmith generate does in a folder, and says how many files each part has.
func generate(ctx context.Context, source string, out io.Writer) error {
	root, err := filepath.Abs(source)
	if err != nil {
		return err
	}
	result, err := generators.Generate(ctx, generators.Config{Dir: root, NoCache: true})
	if err != nil {
		return err
	}
	if err := result.Write(ctx); err != nil {
		return err
	}

	counts := map[string]int{}
	for _, file := range result.Files {
		relative, _ := filepath.Rel(root, file.Path)
		counts[partOf(filepath.ToSlash(relative))]++
	}
	lines := []string{"Generating the example from the markers in its Go.", "FOLDER\tFILES"}
	for _, part := range slices.Sorted(maps.Keys(counts)) {
		lines = append(lines, fmt.Sprintf("%s\t%d", part, counts[part]))
	}
	return printAligned(out, lines)
}

// partOf returns the first two folders of a file's path.
func partOf(file string) string {
	folders := strings.Split(path.Dir(file), "/")
	return path.Join(folders[:min(2, len(folders))]...)
}
