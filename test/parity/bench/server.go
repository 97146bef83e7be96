package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/test/parity"
)

// serverTool is one of the tools that an aggregated API server needs beside those for clients.
type serverTool struct {
	generator string
	command   []string
	// file is one that both sides write, and sign a text that it has only if they have found their input.
	file, sign string
}

const (
	oldVersion, newVersion = "./apis/v1beta1", "./apis/v1"
	serverKinds            = 10
)

// serverTools have the arguments that kube_codegen.sh gives them. The registration comes first,
// since the conversions use it.
func serverTools() []serverTool {
	inPackages := func(tool, file string) []string {
		return []string{parity.Tool(tool), "--output-file", file, oldVersion, newVersion}
	}
	return []serverTool{
		{"register", inPackages("register-gen", "zz_generated.register.go"),
			oldVersion + "/zz_generated.register.go", "&Kind0Item{}"},
		{"defaulter", inPackages("defaulter-gen", "zz_generated.defaults.go"),
			oldVersion + "/zz_generated.defaults.go", "SetDefaults_Kind0ItemSpec("},
		{"conversion", inPackages("conversion-gen", "zz_generated.conversion.go"),
			oldVersion + "/zz_generated.conversion.go", "func Convert_v1beta1_Kind0Item_To_v1_Kind0Item("},
		{"openapi", parity.OpenAPIGen([]string{oldVersion, newVersion}, nil),
			parity.OpenAPIDir + "/zz_generated.openapi.go", "_v1beta1_Kind0Item(ref"},
	}
}

// server times each of those tools, and then all of them against one run of crdsmith.
func server(dir string) error {
	if err := writeServerModule(dir); err != nil {
		return err
	}
	fmt.Println("\n| Generators | Upstream | `--no-cache` | Faster |\n|---|---|---|---|")
	all := serverTools()
	for _, tools := range append(slices.Collect(slices.Chunk(all, 1)), all) {
		var theirs job
		var names []string
		for _, tool := range tools {
			theirs.commands = append(theirs.commands, tool.command)
			theirs.makes = append(theirs.makes, tool)
			names = append(names, tool.generator)
		}
		generate := []string{
			parity.Tool("crdsmith"), "generate", "--no-cache", "--only", strings.Join(names, ","),
			"--openapi-report", parity.OpenAPIReport,
		}
		results, err := measure(dir, theirs, job{commands: [][]string{generate}, makes: tools})
		if err != nil {
			return err
		}
		fmt.Printf("| %s | %s | %s | %s |\n", strings.Join(names, ", "), results[0], results[1], results[0].over(results[1]))
	}
	return nil
}

func (tool serverTool) checkOutput(dir string) error {
	content, err := os.ReadFile(filepath.Join(dir, tool.file))
	if err == nil && !bytes.Contains(content, []byte(tool.sign)) {
		return fmt.Errorf("%s lacks %s", tool.file, tool.sign)
	}
	return err
}

// writeServerModule leaves two versions of a group, with their deepcopy code.
func writeServerModule(dir string) error {
	err := errors.Join(
		writeVersion(filepath.Join(dir, newVersion), ""),
		writeVersion(filepath.Join(dir, oldVersion), "// +k8s:conversion-gen="+parity.ModulePath+"/apis/v1\n"))
	if err == nil {
		_, _, err = parity.Run(dir, []string{parity.Tool("crdsmith"), "generate", "--only", "deepcopy"})
	}
	return err
}

func writeVersion(dir, moreTags string) error {
	version := filepath.Base(dir)
	doc := moreTags + fmt.Sprintf(serverDoc, version)
	types := "package " + version + "\n\nimport metav1 \"k8s.io/apimachinery/pkg/apis/meta/v1\"\n"
	for i := range serverKinds {
		types += strings.NewReplacer("KIND", fmt.Sprintf("Kind%dItem", i), "'", "`").Replace(serverKind)
	}
	return errors.Join(
		os.MkdirAll(dir, 0o777),
		os.WriteFile(filepath.Join(dir, "doc.go"), []byte(doc), 0o666),
		os.WriteFile(filepath.Join(dir, "types.go"), []byte(types), 0o666))
}

const serverDoc = `// +k8s:deepcopy-gen=package
// +k8s:defaulter-gen=TypeMeta
// +k8s:openapi-gen=true
// +k8s:openapi-model-package=com.example.bench.%[1]s
// +groupName=bench.example.com
package %[1]s
`

const serverKind = `
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
type KIND struct {
	metav1.TypeMeta   'json:",inline"'
	metav1.ObjectMeta 'json:"metadata,omitempty"'
	Spec   KINDSpec   'json:"spec"'
	Status KINDStatus 'json:"status,omitempty"'
}

type KINDSpec struct {
	// +default=1
	Replicas *int32                'json:"replicas,omitempty"'
	Selector *metav1.LabelSelector 'json:"selector,omitempty"'
}

func SetDefaults_KINDSpec(spec *KINDSpec) {
	if spec.Selector == nil {
		spec.Selector = &metav1.LabelSelector{}
	}
}

type KINDStatus struct {
	// +listType=atomic
	Conditions []metav1.Condition 'json:"conditions,omitempty"'
}
`
