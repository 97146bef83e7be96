package ctools

import (
	"errors"
	"fmt"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/loader"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestAnImportThatWasNotListedIsNoProblem(t *testing.T) {
	api := loadRaw(t, moduleWith(t, importShared, "string"))
	// The go command leaves "C" out in the same way.
	delete(api.Imports(), sharedPath)
	api.NeedSyntax()
	idleChecker().Check(api)
	if !slices.ContainsFunc(api.Errors, func(err packages.Error) bool { return err.Msg == missingImport }) {
		t.Errorf("controller-tools no longer says %q, but %v", missingImport, api.Errors)
	}
	testmodule.Equal(t, "error", firstError(api), nil)
}

func TestAFailedListingKeepsOnlyTheGoCommandsWords(t *testing.T) {
	dir := t.TempDir()
	testmodule.Write(t, dir, map[string]string{"go.mod": "nonsense\n"})
	_, raw := loader.LoadRootsWithConfig(&packages.Config{Dir: dir}, apiPath)
	testmodule.Contains(t, "the loader's error", fmt.Sprint(raw), goCommandOutput)
	_, err := NewGraph(token.NewFileSet()).List(packages.Config{Dir: dir}, []string{filepath.Join(dir, "...")})
	if !strings.HasPrefix(fmt.Sprint(err), "go: ") {
		t.Errorf("got %v", err)
	}
}

func TestAWebhookErrorNamesItsMarker(t *testing.T) {
	const (
		hook = "+kubebuilder:webhook:path=/a,mutating=true,failurePolicy=fail,groups=a,resources=b,verbs=create," +
			"versions=v1,name=a.example.com,sideEffects=None,admissionReviewVersions=v1"
		configuration = "+kubebuilder:webhookconfiguration:mutating=true,name="
	)
	sound := parseMarkers(t, configuration+"first", fmt.Sprint(hook, ",timeoutSeconds=", longestTimeout))
	content, err := Webhooks([][]Marker{sound}, "# Licence\n")
	testmodule.Check(t, err)
	testmodule.Contains(t, "header", string(content), "# Licence\n")

	for faulty, want := range map[string]string{
		configuration + "second":                               duplicateConfiguration + "second",
		strings.Replace(hook, "=None", "=Some", 1):             "SideEffects",
		strings.Replace(hook, "path=/a,", "", 1):               "`url` or `path`",
		strings.TrimSuffix(hook, "v1") + "{}":                  "AdmissionReviewVersions",
		fmt.Sprint(hook, ",timeoutSeconds=", longestTimeout+1): "TimeoutSeconds",
	} {
		_, err := Webhooks([][]Marker{slices.Concat(sound, parseMarkers(t, faulty))}, "")
		blamed, _ := errors.AsType[MarkerError](err)
		testmodule.Contains(t, faulty, fmt.Sprint(err), want)
		testmodule.Equal(t, "index of "+faulty, blamed.Index, len(sound))
	}
}
