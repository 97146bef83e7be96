package golden

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/adopt/controllergen"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/run/project"
)

// controller-gen's command line refuses crdsmith's flags, and reads few keys of crdsmith.yaml.
func TestAdviceCanBeFollowedInControllerGensSyntax(t *testing.T) {
	keys := []string{"tags"}
	for field := range reflect.TypeFor[schema.Options]().Fields() {
		// controller-gen's command line cannot set the embedded Coverage, so no advice there names its keys.
		if !field.Anonymous {
			keys = append(keys, field.Tag.Get("key"))
		}
	}
	namesSetting := regexp.MustCompile(`(--|set )(` + strings.Join(keys, "|") + `)\b`)
	reworded := 0
	for _, line := range transcriptLines(t) {
		if !namesSetting.MatchString(line) {
			continue
		}
		reworded++
		if after := controllergen.Reword([]diag.Diagnostic{{Message: line}})[0].Message; namesSetting.MatchString(after) {
			t.Errorf("in controller-gen's syntax, this names a setting that is refused: %s", after)
		}
	}
	if reworded == 0 {
		t.Error("no transcript names a setting")
	}
}

// A finding is about the project, and so names the key that every later run will read.
func TestFindingsNameSettingsAsKeys(t *testing.T) {
	// These are about one command, and no key does the same.
	ofCommands := []string{"target", "rbac-dir", "role-name", "only"}
	for _, line := range transcriptLines(t) {
		isFinding := strings.HasSuffix(line, "]") && (strings.Contains(line, "warning: ") || strings.Contains(line, "error: "))
		for _, setting := range project.Catalog.Settings() {
			if isFinding && !slices.Contains(ofCommands, setting.Key) && strings.Contains(line, " --"+setting.Key) {
				t.Errorf("this names %s as a flag: %s", setting.Key, line)
			}
		}
	}
}
