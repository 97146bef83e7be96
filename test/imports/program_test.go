package imports

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/crdsmith/crdsmith/internal/base/disk"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

//go:embed testdata/roundtrip.go
var roundTripProgram string

// clientsFile joins that program in a module with clients.
//
//go:embed testdata/clients.go
var clientsFile string

// question is what that program takes: an object to read, and perhaps what to change it into before it is written.
type question struct {
	Read   map[string]any
	Edited map[string]any `json:",omitempty"`
	// Plural and IsServed are for the fake.
	Plural   string
	IsServed bool
}

// answer is what the program prints for one question.
type answer struct {
	// Object is what Go has written.
	Object json.RawMessage
	// Builder is the same through the apply configuration, and InFake through the strict fake. Both need a module with clients.
	Builder, InFake json.RawMessage
	// Error says why Go could not read the object.
	Error string
	// Meant and Seen are the values of the Go fields after an edit: in the program that made it, and in one that reads Object.
	Meant, Seen json.RawMessage
}

// writeProgram adds the program to a module, and compiles it with the imported packages.
func writeProgram(t *testing.T, dir string) {
	t.Helper()
	var imports, calls strings.Builder
	packages, err := filepath.Glob(filepath.Join(dir, "apis", "*", "*"))
	testmodule.Check(t, err)
	for i, path := range packages {
		fmt.Fprintf(&imports, "p%d %q\n", i, testmodule.Path+filepath.ToSlash(strings.TrimPrefix(path, dir)))
		fmt.Fprintf(&calls, "p%d.AddToScheme,\n", i)
	}
	files := map[string]string{
		"roundtrip/main.go": roundTripProgram,
		"roundtrip/packages.go": fmt.Sprintf("package main\nimport (\n\"k8s.io/apimachinery/pkg/runtime\"\n%s)\nvar packages = runtime.SchemeBuilder{\n%s}\n",
			&imports, &calls),
	}
	if disk.IsFolder(filepath.Join(dir, "pkg", "client")) {
		files["roundtrip/clients.go"] = clientsFile
	}
	testmodule.Write(t, dir, files)
	testmodule.MustRun(t, dir, "go build -o roundtrip/program ./roundtrip")
}

func ask(t *testing.T, dir string, questions []question) []answer {
	t.Helper()
	var input strings.Builder
	for _, q := range questions {
		testmodule.Check(t, json.NewEncoder(&input).Encode(q))
	}
	testmodule.Write(t, dir, map[string]string{"questions.json": input.String()})
	testmodule.MustRun(t, dir, "roundtrip/program <questions.json >answers.json")
	decoder := json.NewDecoder(strings.NewReader(testmodule.Read(t, dir, "answers.json")["answers.json"]))
	answers := make([]answer, len(questions))
	for i := range answers {
		testmodule.Check(t, decoder.Decode(&answers[i]))
	}
	return answers
}

// parse reads JSON as the server does.
func parse(t *testing.T, data json.RawMessage) (object map[string]any) {
	t.Helper()
	testmodule.Check(t, utiljson.Unmarshal(data, &object))
	return object
}
