package lint

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/crdsmith/crdsmith/internal/server/probe"
)

// Options are the settings that add checks.
type Options struct {
	MinKubernetes string `key:"min-kubernetes" flag:"VERSION" or:"number" help:"The oldest server that the CRDs must install on, such as 1.31."`
}

// Check returns what is wrong with the value of one key.
func (o Options) Check(string) error {
	_, err := o.OldestRelease()
	return err
}

// OldestRelease returns the release that min-kubernetes names. If that is unset or newer than the release that
// crdsmith links, it returns the linked release.
func (o Options) OldestRelease() (probe.Release, error) {
	if o.MinKubernetes == "" {
		return probe.Linked, nil
	}
	parsed, err := version.ParseGeneric(o.MinKubernetes)
	if err != nil || parsed.Major() != 1 || probe.Release(parsed.Minor()) < probe.Oldest {
		return 0, fmt.Errorf("crdsmith knows no release %q; write %s or a later one", o.MinKubernetes, probe.Oldest)
	}
	return min(probe.Release(parsed.Minor()), probe.Linked), nil
}
