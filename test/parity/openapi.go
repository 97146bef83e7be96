package parity

import (
	"slices"
	"strings"
)

// Both sides write their OpenAPI definitions and their report here.
const (
	OpenAPIDir    = "pkg/generated/openapi"
	OpenAPIReport = "violations.list"
)

// OpenAPIGen returns the command that kube_codegen.sh runs. It writes model names only into the own packages.
func OpenAPIGen(own, dependencies []string) []string {
	dependencies = append(slices.Clone(dependencies),
		"k8s.io/apimachinery/pkg/apis/meta/v1", "k8s.io/apimachinery/pkg/runtime",
		"k8s.io/apimachinery/pkg/version", "k8s.io/apimachinery/pkg/api/resource")
	command := []string{
		Tool("openapi-gen"), "--output-dir", OpenAPIDir, "--output-pkg", ModulePath + "/" + OpenAPIDir,
		"--output-file", "zz_generated.openapi.go", "--output-model-name-file", "zz_generated.model_name.go",
		"--report-filename", OpenAPIReport, "--readonly-pkg", strings.Join(dependencies, ","),
	}
	return slices.Concat(command, dependencies, own)
}
