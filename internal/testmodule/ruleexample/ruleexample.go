// Package ruleexample turns an example of the rulebook into a module.
package ruleexample

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/rulebook"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// Side is an example with the lines of one sign.
type Side struct {
	Files map[string]string
	// Script goes on after a command that fails, and ends with the exit code of the last.
	Script string
}

// SideOf returns the example with the lines that have the sign '-', or those with '+'.
func SideOf(entry rulebook.Entry, sign byte) Side {
	side, parts := Side{Files: map[string]string{}}, map[string]string{}
	for _, block := range entry.Blocks {
		if block.IsFile() {
			side.Files[block.Place] = textOf(block, sign)
		} else {
			parts[block.Place] = textOf(block, sign)
		}
	}
	side.Script = "set +e\n" + parts[rulebook.Commands]

	side.Files["api/v1/widget.go"] = widget("v1", parts, "")
	if _, hasOldVersion := parts["old kind"]; hasOldVersion {
		side.Files["api/v1alpha1/widget.go"] = widget("v1alpha1", parts, "old ")
	}
	if code, hasController := parts["controller"]; hasController {
		side.Files["controller/controller.go"] = goFile("package controller", code)
	}
	return side
}

// textOf leaves out the lines of a diff that have the other sign.
func textOf(block rulebook.Block, sign byte) string {
	if block.Language != "diff" {
		return block.Text
	}
	var text strings.Builder
	for line := range strings.Lines(block.Text) {
		switch line[0] {
		case '\n':
			text.WriteString(line)
		case ' ', sign:
			text.WriteString(line[1:])
		}
	}
	return text.String()
}

func widget(version string, parts map[string]string, prefix string) string {
	root, types := parts[prefix+"root"], parts[prefix+"types"]
	if status, hasStatus := parts[prefix+"status"]; hasStatus {
		root += "Status WidgetStatus `json:\"status,omitzero\"`\n"
		types += "\ntype WidgetStatus struct {\n" + status + "}\n"
	}
	const layout = `%stype Widget struct {
metav1.TypeMeta   'json:",inline"'
metav1.ObjectMeta 'json:"metadata,omitempty"'
Spec WidgetSpec 'json:"spec,omitzero"'
%s}

type WidgetSpec struct {
%s}

%s`
	markers := cmp.Or(parts[prefix+"kind"], "// +crdsmith:resource\n")
	code := fmt.Sprintf(strings.ReplaceAll(layout, "'", "`"), markers, root, parts[prefix+"spec"], types)
	return goFile("// +groupName=demo.example.com\npackage "+version, code)
}

// importPaths are the packages that an example may use, by name.
var importPaths = map[string]string{
	"apiconversion": "k8s.io/apimachinery/pkg/conversion",
	"client":        "sigs.k8s.io/controller-runtime/pkg/client",
	"context":       "context",
	"conversion":    testmodule.Path + "/pkg/client/conversion",
	"corev1":        "k8s.io/api/core/v1",
	"ctrl":          "sigs.k8s.io/controller-runtime",
	"metav1":        "k8s.io/apimachinery/pkg/apis/meta/v1",
	"schema":        "k8s.io/apimachinery/pkg/runtime/schema",
	"time":          "time",
	"types":         "k8s.io/apimachinery/pkg/types",
	"unstructured":  "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured",
	"v1":            testmodule.Path + "/api/v1",
}

func goFile(clause, code string) string {
	text := clause + "\n\n"
	for _, name := range slices.Sorted(maps.Keys(importPaths)) {
		if regexp.MustCompile(`\b` + name + `\.[A-Z]`).MatchString(code) {
			text += fmt.Sprintf("import %s %q\n", name, importPaths[name])
		}
	}
	return text + "\n" + code
}
