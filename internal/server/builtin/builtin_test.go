package builtin

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

var update = flag.Bool("update", false, "rewrite resources.txt")

var (
	groupName  = regexp.MustCompile(`const GroupName = "(.*)"`)
	clientKind = regexp.MustCompile(`(?ms)^// \+genclient$.*?^type (\w+) struct`)
)

func TestTheTableIsThatOfTheLinkedAPI(t *testing.T) {
	module := strings.TrimSpace(testmodule.MustRun(t, ".", "go list -m -f '{{.Dir}}' k8s.io/api"))
	sources, err := filepath.Glob(filepath.Join(module, "*", "v*", "types*.go"))
	testmodule.Check(t, err)
	versions := map[string][]string{}
	for _, path := range sources {
		dir, name := filepath.Split(path)
		files := testmodule.Read(t, dir, name, "register.go")
		for _, match := range clientKind.FindAllStringSubmatch(files[name], -1) {
			kind := schema.GroupVersionKind{Group: groupName.FindStringSubmatch(files["register.go"])[1], Kind: match[1]}
			plural, _ := meta.UnsafeGuessKindToResource(kind)
			scope := "Namespaced"
			if strings.Contains(match[0], "+genclient:nonNamespaced") {
				scope = "Cluster"
			}
			key := plural.GroupResource().String() + " " + kind.Kind + " " + scope
			versions[key] = append(versions[key], filepath.Base(dir))
		}
	}
	var want strings.Builder
	for _, key := range slices.Sorted(maps.Keys(versions)) {
		fmt.Fprintln(&want, key, strings.Join(versions[key], " "))
	}
	if *update {
		testmodule.Check(t, os.WriteFile("resources.txt", []byte(want.String()), 0o644))
		return
	}
	testmodule.Equal(t, "resources.txt, which make docs writes", table, want.String())
}
