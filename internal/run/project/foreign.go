package project

import (
	"maps"
	"slices"

	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/files/lock"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// ownership tells a project's CRDs from those that only lie beside them, such as a dependency's.
type ownership struct {
	// oldLock and currentLock are empty where there is none.
	oldLock, currentLock *lock.Lock
	// existing holds the places that existing-crds names, or did at the revision.
	existing []string
}

// dropForeign leaves out each CRD that is not the project's own in any site, either at the revision or today.
func (o ownership) dropForeign(sites []*crdSite) {
	var own []string
	for _, site := range sites {
		own = slices.Concat(own, o.ownIn(site.old, o.oldLock), o.ownIn(site.onDisk, o.currentLock))
		for name, crd := range site.current {
			if crd.IsFromTypes {
				own = append(own, name)
			}
		}
	}
	isForeign := func(name string, _ breaking.CRD) bool { return !slices.Contains(own, name) }
	for _, site := range sites {
		maps.DeleteFunc(site.old, isForeign)
		maps.DeleteFunc(site.current, isForeign)
	}
}

// ownIn returns the names of the project's own CRDs in a set. It goes by the best evidence that any of the CRDs has:
// a line in the lock, or else controller-gen's annotation. Without either, every CRD counts as the project's.
func (o ownership) ownIn(crds breaking.Set, stored *lock.Lock) []string {
	isListed := func(crd breaking.CRD) bool {
		_, isListed := stored.Outputs[crd.Locate("", "").Filename]
		return isListed
	}
	isStamped := func(crd breaking.CRD) bool { return crd.Annotations[ctools.VersionAnnotation] != "" }
	isGenerated := func(breaking.CRD) bool { return true }
	switch all := slices.Collect(maps.Values(crds)); {
	case slices.ContainsFunc(all, isListed):
		isGenerated = isListed
	case slices.ContainsFunc(all, isStamped):
		isGenerated = isStamped
	}

	var names []string
	for name, crd := range crds {
		if isGenerated(crd) || o.isExisting(crd.Locate("", "").Filename) {
			names = append(names, name)
		}
	}
	return names
}

// foreignFiles returns a test for the files of a folder that are not crdsmith's. If the lock lists some
// manifests in the folder, the other files are foreign, unless existing-crds names them. So they need not be read.
func (o ownership) foreignFiles(folder string, stored *lock.Lock) func(path string) bool {
	listed := slices.Collect(maps.Keys(stored.Outputs))
	isCovered := slices.ContainsFunc(listed, func(path string) bool {
		return load.Within(folder, path) && manifest.HasExtension(path)
	})
	return func(path string) bool { return isCovered && !slices.Contains(listed, path) && !o.isExisting(path) }
}

func (o ownership) isExisting(path string) bool {
	return slices.ContainsFunc(o.existing, func(place string) bool { return load.Within(place, path) })
}
