package model

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// Hub returns the version through which the kind converts, or nil if it has no other version to convert to.
func (k *Kind) Hub() *schema.Version {
	if k.Served == nil || len(k.Served.CRD.Versions) < 2 {
		return nil
	}
	return k.Served.CRD.Hub()
}

// ServedKinds returns what the strict fakes serve: every kind with a client, and then the other
// versions of those with a hub, since any of them may be the stored one. Such a version has
// only what describes its CRD, and no methods or folders.
func (cs *Clientset) ServedKinds() []*Kind {
	served := cs.Kinds()
	for _, k := range cs.Kinds() {
		if k.Hub() == nil {
			continue
		}
		for _, version := range k.Served.CRD.Versions {
			if !slices.ContainsFunc(served, func(other *Kind) bool { return other.Served == version }) {
				served = append(served, k.inVersion(version))
			}
		}
	}
	return served
}

func (k *Kind) inVersion(version *schema.Version) *Kind {
	return &Kind{
		Type:         version.Type,
		GroupVersion: unplaced(k.GroupVersion.Group, version.Name, version.Type.Package.Path),
		Name:         k.Name,
		Resource:     k.Resource,
		Namespaced:   k.Namespaced,
		Served:       version,
		Shape:        version.Root,
	}
}

// unplaced returns a package that has no part in the clientset.
func unplaced(group, version, importPath string) *GroupVersion {
	return &GroupVersion{Placement: Placement{API: API{Group: group, Version: version, Package: importPath}}}
}
