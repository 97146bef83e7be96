package golden

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/adopt/controllergen"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// controller-gen's command line refuses crdsmith's flags, and reads few keys of crdsmith.yaml.
func TestAdviceCanBeFollowedInControllerGensSyntax(t *testing.T) {
	keys := []string{"tags"}
	for field := range reflect.TypeFor[schema.Options]().Fields() {
		keys = append(keys, field.Tag.Get("key"))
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
