package ctools

import (
	"runtime/debug"
	"sync"
)

const (
	modulePath = "sigs.k8s.io/controller-tools"

	// Tested is the release whose output crdsmith is compared with.
	Tested = "v0.23.0"

	// VersionAnnotation is where controller-gen records its release on a CRD.
	VersionAnnotation = "controller-gen.kubebuilder.io/version"

	// unreleased is what controller-gen calls itself when it is built from a checkout.
	unreleased = "(devel)"
)

// Linked returns the release of controller-tools in this binary. If crdsmith is built as a tool of the user's
// module, that is the release which the user's module selects.
var Linked = sync.OnceValue(func() string {
	build, _ := debug.ReadBuildInfo()
	return linkedIn(build)
})

func linkedIn(build *debug.BuildInfo) string {
	if build == nil {
		return Tested // built without modules, so nothing has chosen another
	}
	for _, dependency := range build.Deps {
		if dependency.Path != modulePath {
			continue
		}
		switch replacement := dependency.Replace; {
		case replacement == nil:
			return dependency.Version
		case replacement.Path == modulePath:
			return replacement.Version
		default:
			return unreleased // a fork or a folder
		}
	}
	return Tested
}
