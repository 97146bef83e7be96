package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/test/e2e/internal/demo"
)

const exampleDir = "../../examples"

const demoOutput = `Building the operator, and starting it on a local API server.

Applying config/samples: a pool, and a reservation in each version.
NAME      WANTED   GRANTED   READY
design    3        3         True
support   4        2         False

Scaling design to 1 seat.
NAME      WANTED   GRANTED   READY
design    1        1         True
support   4        4         True

Reading them as v1alpha1, through the operator's conversion webhook.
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
