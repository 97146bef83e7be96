package controllergen

import (
	"io"
	"path/filepath"
	"slices"

	"sigs.k8s.io/controller-tools/pkg/genall"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// Route applies the output rules to the files of a run whose manifest folders
// were all dir, the working folder. It returns those that go to the disk.
func (in *Invocation) Route(files []output.File, dir string, stdout io.Writer) ([]output.File, error) {
	var routed []output.File
	for _, name := range in.Names {
		for _, file := range files {
			if file.Generator != name && file.Generator != ownName(name) {
				continue
			}
			rule := in.Rule(name)
			if rule == genall.OutputToStdout {
				if _, err := stdout.Write(file.Content); err != nil {
					return nil, err
				}
			}
			if in.manifestDir(name) == "" {
				continue
			}
			file.Path = in.target(name, file, dir)
			// As with controller-gen, the last package wins a shared folder.
			routed = slices.DeleteFunc(routed, func(earlier output.File) bool { return earlier.Path == file.Path })
			routed = append(routed, file)
		}
	}
	return routed, nil
}

func (in *Invocation) target(generator string, file output.File, dir string) string {
	folder := in.manifestDir(generator)
	name, _ := filepath.Rel(dir, file.Path)
	if generator == "object" {
		name = filepath.Base(file.Path)
		if artifacts, ok := in.Rule(generator).(genall.OutputArtifacts); ok {
			if artifacts.Code == "" {
				return file.Path // beside the types
			}
			folder = string(artifacts.Code)
		}
	}
	return filepath.Join(config.Absolute(dir, folder), name)
}
