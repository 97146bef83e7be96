package model

import "testing"

// A release that the list lacks would silently get generated configurations for all of k8s.io/api.
func TestEverySupportedClientGoHasItsConfigurationsListed(t *testing.T) {
	const core = builtInTypes + "core/v1"
	for minor := OldestClientGo; minor <= NewestClientGo+1; minor++ {
		release := ClientGo{Minor: minor}
		if !release.hasConfiguration(TypeName{core, "PodSpec"}) {
			t.Errorf("0.%d has none for PodSpec; add the release to hack/client-go-builders.sh, and run that", minor)
		}
		if release.hasConfiguration(TypeName{core, "PodLogOptions"}) {
			t.Errorf("0.%d has one for PodLogOptions, which no kind reaches", minor)
		}
		if got := release.hasConfiguration(TypeName{core, "PodSchedulingGroup"}); got != (minor >= 36) {
			t.Errorf("0.%d has one for PodSchedulingGroup, which came with 0.36: %t", minor, got)
		}
	}
}
