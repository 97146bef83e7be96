package validate

import (
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/manifest"
	"github.com/crdsmith/crdsmith/internal/served"
	"github.com/crdsmith/crdsmith/internal/suggest"
)

// groupAndVersion takes an apiVersion without a slash for a group, since no CRD is in the core group.
func groupAndVersion(object manifest.Object) (group, version string) {
	group, version, _ = strings.Cut(object.APIVersion, "/")
	return group, version
}

// formsOf returns the object's kind, once for each form that the targets give it.
func (r Run) formsOf(object manifest.Object) []*served.Kind {
	group, _ := groupAndVersion(object)
	return r.Kinds.Where(func(k *served.Kind) bool { return k.Spec.Group == group && k.Spec.Names.Kind == object.Kind })
}

// checkStranger reports an object of no known kind that seems to be meant as one.
func (r Run) checkStranger(object manifest.Object) []diag.Diagnostic {
	group, _ := groupAndVersion(object)
	if inGroup := r.Kinds.Where(func(k *served.Kind) bool { return k.Spec.Group == group }); len(inGroup) > 0 {
		names := served.Each(inGroup, func(k *served.Kind) string { return k.Spec.Names.Kind })
		return []diag.Diagnostic{diag.New(unknownKind, object.Locate("kind"),
			"%s has no kind %q; %s", group, object.Kind, suggest.Hint(object.Kind, names))}
	}
	for _, k := range r.Kinds.Kinds {
		isCutShort := strings.HasPrefix(k.Spec.Group, group+".") && !isBuiltIn(group)
		isMissed := group == "" || isCutShort || suggest.IsTypo(group, k.Spec.Group)
		if k.Spec.Names.Kind == object.Kind && isMissed {
			return []diag.Diagnostic{diag.New(unknownKind, object.Locate("apiVersion"),
				"the apiVersion %q misses the group of %s; write %s/VERSION", object.APIVersion, object.Kind, k.Spec.Group)}
		}
	}
	return nil
}

// isBuiltIn tells the groups whose name is the first word of many others, as apps is of apps.kruise.io.
func isBuiltIn(group string) bool {
	return slices.Contains([]string{"apps", "autoscaling", "batch", "extensions", "policy"}, group)
}
