package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/crdsmith/crdsmith/test/parity"
)

// shapes are the ways in which an API grows. Each has a size that is large already, and ten times that.
var shapes = []struct {
	name   string
	size   int
	source func(size int) string
}{{"kinds", 100, manyKinds}, {"enum values", 6000, longEnum}, {"levels of nesting", 20, deepKind}}

func growth(dir string) error {
	fmt.Println("\n| Size | `generate --no-cache` | `diff` |\n|---|---|---|")
	for _, shape := range shapes {
		for _, size := range []int{shape.size, 10 * shape.size} {
			if err := timeShape(dir, fmt.Sprint(size, " ", shape.name), shape.source(size)); err != nil {
				return err
			}
		}
	}
	if err := writeAPI(dir, wideKinds()); err != nil {
		return err
	}
	results, err := measure(dir, job{commands: [][]string{generateAll}, refusal: "over the 3 MiB"})
	if err == nil {
		fmt.Printf("| Two kinds of 137,000 nodes, refused | %s | |\n", results[0])
	}
	return err
}

var generateAll = []string{parity.Tool("crdsmith"), "generate", "--no-cache"}

// timeShape compares the CRDs with those of a source in which every "old" is "new".
func timeShape(dir, name, source string) error {
	for _, word := range []string{"new", "old"} {
		if err := errors.Join(os.RemoveAll(filepath.Join(dir, word)), writeAPI(dir, strings.ReplaceAll(source, "old", word))); err != nil {
			return err
		}
		if _, _, err := parity.Run(dir, append(generateAll, "--only", "crd", "--crd-dir", word)); err != nil {
			return err
		}
	}
	results, err := measure(dir,
		job{commands: [][]string{generateAll}},
		job{commands: [][]string{{parity.Tool("crdsmith"), "diff", "old", "new"}}, refusal: "error:"})
	if err == nil {
		fmt.Printf("| %s | %s | %s |\n", name, results[0], results[1])
	}
	return err
}

func writeAPI(dir, declarations string) error {
	const head = "// +groupName=bench.example.com\npackage v1\n\nimport metav1 \"k8s.io/apimachinery/pkg/apis/meta/v1\"\n"
	api := filepath.Join(dir, "api", "v1")
	return errors.Join(
		os.RemoveAll(api),
		os.RemoveAll(filepath.Join(dir, "crdsmith.lock")),
		os.MkdirAll(api, 0o777),
		os.WriteFile(filepath.Join(api, "types.go"), []byte(head+strings.ReplaceAll(declarations, "'", "`")), 0o666))
}

func kind(name, spec string) string {
	return fmt.Sprintf(`
// +crdsmith:resource
type %s struct {
	metav1.TypeMeta   'json:",inline"'
	metav1.ObjectMeta 'json:"metadata,omitempty"'
	Spec   %s 'json:"spec"'
	Status %[1]sStatus 'json:"status,omitzero"'
}

type %[1]sStatus struct {
	Conditions []metav1.Condition 'json:"conditions,omitempty"'
}
`, name, spec)
}

func manyKinds(kinds int) string {
	var text strings.Builder
	for i := range kinds {
		name := fmt.Sprintf("Kind%dItem", i)
		fmt.Fprintf(&text, `%s
type %sSpec struct {
	// +kubebuilder:validation:Minimum=0
	Replicas int32                 'json:"oldReplicas"'
	Selector *metav1.LabelSelector 'json:"selector,omitempty"'
}
`, kind(name, name+"Spec"), name)
	}
	return text.String()
}

func longEnum(size int) string {
	values := make([]string, size)
	for i := range values {
		values[i] = fmt.Sprint([]string{"old", "same"}[i%2], i)
	}
	return kind("Widget", "Choice") + "\n// +kubebuilder:validation:Enum=" + strings.Join(values, ";") + "\ntype Choice string\n"
}

func deepKind(depth int) string {
	var text strings.Builder
	for i := range depth {
		fmt.Fprintf(&text, "\ntype Level%d struct {\n\tNext *Level%d 'json:\"next,omitempty\"'\n", i, i+1)
		for j := range 20 {
			fmt.Fprintf(&text, "\tField%d string 'json:\"%s%[1]d,omitempty\"'\n", j, []string{"old", "same"}[min(j, 1)])
		}
		text.WriteString("}\n")
	}
	return kind("Widget", "Level0") + text.String() + fmt.Sprintf("\ntype Level%d string\n", depth)
}

// wideKinds have six levels of seven fields.
func wideKinds() string {
	var text strings.Builder
	for i := range 6 {
		fmt.Fprintf(&text, "\ntype Level%d struct {\n", i)
		for j := range 7 {
			fmt.Fprintf(&text, "\tField%d *Level%d 'json:\"field%[1]d,omitempty\"'\n", j, i+1)
		}
		text.WriteString("}\n")
	}
	return kind("Widget", "Level0") + kind("Gadget", "Level0") + text.String() + "\ntype Level6 string\n"
}
