package suggest

import (
	"testing"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestOnlyACloseNameIsSuggested(t *testing.T) {
	names := []string{"tags", "path", "name", "a", "exclude", "deepcopy", "replicas", "crd-dir"}
	for written, want := range map[string]string{
		"tag": "tags", "ptah": "path", "NAME": "name", "deepcopy-gen": "deepcopy", "replicaCount": "replicas", "crddir": "crd-dir",
		"targets": "", "include": "", "time": "", "c": "", "pathological": "", "": "",
	} {
		testmodule.Equal(t, written, Close(written, names), want)
	}
}
