// Package parity runs crdsmith and the tools that it replaces on public
// operators' APIs. It takes both from ../bin, where the Makefile puts them.
package parity

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// Set is one operator's API packages.
type Set struct {
	Name     string
	Packages []string
}

func set(name, root string, packages ...string) Set {
	for i := range packages {
		packages[i] = root + "/" + packages[i]
	}
	return Set{name, packages}
}

// Sets is the corpus. imports.go keeps its modules in go.mod.
var Sets = []Set{
	set("vpa", "k8s.io/autoscaler/vertical-pod-autoscaler/pkg/apis/autoscaling.k8s.io", "v1", "v1beta2"),
	set("gateway", "sigs.k8s.io/gateway-api",
		"apis/v1", "apis/v1alpha2", "apis/v1alpha3", "apis/v1beta1", "apisx/v1alpha1"),
	set("prometheus", "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring",
		"v1", "v1alpha1", "v1beta1"),
	set("certmanager", "github.com/cert-manager/cert-manager/pkg/apis", "acme/v1", "certmanager/v1"),
}

// Both sides write to these folders of a scratch module.
const (
	ModulePath = "example.com/corpus"
	CRDDir     = "config/crd/bases"
	ClientDir  = "pkg/client"
)

func here(elements ...string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(append([]string{file, ".."}, elements...)...)
}

// Tool returns the path of a binary that the Makefile has built.
func Tool(name string) string { return here("..", "..", "bin", name) }

// InitModule makes dir a module with this one's dependencies.
func InitModule(dir string) error {
	mod, modErr := os.ReadFile(here("go.mod"))
	sum, sumErr := os.ReadFile(here("go.sum"))
	_, rest, _ := bytes.Cut(mod, []byte("\n"))
	return errors.Join(modErr, sumErr,
		os.WriteFile(filepath.Join(dir, "go.mod"), fmt.Appendf(nil, "module %s\n%s", ModulePath, rest), 0o666),
		os.WriteFile(filepath.Join(dir, "go.sum"), sum, 0o666))
}

// Crdsmith returns the command that generates everything for the set.
func (s Set) Crdsmith(flags ...string) []string {
	return slices.Concat([]string{Tool("crdsmith"), "generate", "--lenient", "--allow-dangerous-types"}, flags, s.Packages)
}

// Upstream returns controller-gen's command, then those of the four client tools.
func (s Set) Upstream() [][]string {
	const client = ModulePath + "/" + ClientDir
	tool := func(name, folder string, arguments ...string) []string {
		return append([]string{Tool(name), "--output-dir", ClientDir + folder, "--output-pkg", client + folder}, arguments...)
	}
	paths := "paths=" + strings.Join(s.Packages, ";")
	informers := tool("informer-gen", "/informers",
		"--versioned-clientset-package", client+"/clientset/versioned",
		"--listers-package", client+"/listers")
	return [][]string{
		{Tool("controller-gen"), "crd:allowDangerousTypes=true", paths, "output:crd:dir=" + CRDDir},
		tool("applyconfiguration-gen", "/applyconfiguration", s.Packages...),
		tool("client-gen", "/clientset",
			"--clientset-name", "versioned",
			"--input-base", "",
			"--input", strings.Join(s.Packages, ","),
			"--apply-configuration-package", client+"/applyconfiguration"),
		tool("lister-gen", "/listers", s.Packages...),
		append(informers, s.Packages...),
	}
}

// Run runs a command in dir, and returns its standard output.
func Run(dir string, command []string) (string, *os.ProcessState, error) {
	var stderr strings.Builder
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	// controller-gen fails on the vpa set's integer map keys, after writing all its CRDs.
	isKnownFailure := command[0] == Tool("controller-gen") && strings.Contains(stderr.String(), "map keys must be strings")
	if err != nil && !isKnownFailure {
		return "", cmd.ProcessState, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, &stderr)
	}
	return string(out), cmd.ProcessState, nil
}
