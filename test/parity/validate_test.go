package parity

import (
	"flag"
	"os/exec"
	"path/filepath"
	"testing"
)

var objects = flag.String("objects", "2000", "how many objects validate and the server both judge")

// The server is in the e2e module, and the corpus in this one.
func TestValidateAgreesWithTheServerOnTheCorpus(t *testing.T) {
	crds := t.TempDir()
	for _, set := range Sets {
		dir := t.TempDir()
		check(t, InitModule(dir))
		run(t, dir, set.Crdsmith("--only", "crd", "--crd-dir", filepath.Join(crds, set.Name))...)
	}
	output, err := exec.Command("go", "test", "-C", here("..", "e2e"), ".", "-count=1", "-v", "-timeout=0",
		"-run", "TestValidateAgreesWithTheServer", "-crds", crds, "-objects", *objects).CombinedOutput()
	t.Logf("%s", output)
	check(t, err)
}
