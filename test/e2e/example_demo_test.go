package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/test/e2e/internal/demo"
)

const exampleDir = "../../examples"

const demoOutput = `Generating the example from the markers in its Go.
FOLDER              FILES
api/v1              3
api/v1alpha1        4
chart/templates     5
config/crd          3
config/jsonschema   3
config/rbac         2
docs/api            3
internal/crdsmith   20
pkg/client          78

Building the operator, and starting it on a local API server.

Status: applying a pool of 5 seats, and two reservations. The operator grants seats through /status.
NAME      WANTED   GRANTED   READY
design    3        3         True
support   4        2         False

Scale: setting design to 1 seat through /scale, as kubectl scale does.
NAME      WANTED   GRANTED   READY
design    1        1         True
support   4        4         True

A shared struct: spec.poolRef is a corev1.ObjectReference, which a marker has made granular.
FIELD               OWNER
spec.poolRef.name   user
spec.poolRef.uid    seats-operator

Versions: reading the reservations as v1alpha1, through the operator's conversion webhook.
NAME      WANTED   GRANTED
design    1        1
support   4        4
`

func TestTheDemoShowsTheStatusAndCleansUp(t *testing.T) {
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)

	var output strings.Builder
	check(t, demo.Run(t.Context(), exampleDir, &output))
	equal(t, "the output", output.String(), demoOutput)
	equal(t, "files left behind", len(must(os.ReadDir(scratch))(t)), 0)
}

func TestTheExamplesReadmeShowsWhatTheDemoPrints(t *testing.T) {
	if readme := must(os.ReadFile(exampleDir + "/README.md"))(t); !strings.Contains(string(readme), demoOutput) {
		t.Errorf("it lacks:\n%s", demoOutput)
	}
}
