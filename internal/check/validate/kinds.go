package validate

import (
	"bytes"
	"path"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// groupAndVersion takes an apiVersion without a slash for a group, since no CRD is in the core group.
func groupAndVersion(object manifest.Object) (group, version string) {
	group, version, _ = strings.Cut(object.APIVersion, "/")
	return group, version
}

// formsOf returns the object's kind, once for each form that the targets give it.
func (r Run) formsOf(object manifest.Object) []*installed.Kind {
	group, _ := groupAndVersion(object)
	return r.Kinds.Where(func(k *installed.Kind) bool { return k.Spec.Group == group && k.Spec.Names.Kind == object.Kind })
}

// checkStranger is for an object of no known kind. It reports the object if it seems to be meant as a known kind, as
// with a typo in its kind or group.
func (r Run) checkStranger(object manifest.Object) []diag.Diagnostic {
	group, _ := groupAndVersion(object)
	if inGroup := r.Kinds.Where(func(k *installed.Kind) bool { return k.Spec.Group == group }); len(inGroup) > 0 {
		names := installed.Each(inGroup, func(k *installed.Kind) string { return k.Spec.Names.Kind })
		return []diag.Diagnostic{diag.New(unknownKind, object.Locate("kind"),
			"%s has no kind %q; %s", group, object.Kind, suggest.Hint(object.Kind, names))}
	}
	if group == apiextensionsv1.GroupName && suggest.IsTypo(object.Kind, crdKind) {
		return []diag.Diagnostic{diag.New(unknownKind, object.Locate("kind"), "%s has no kind %q; did you mean %s?", group, object.Kind, crdKind)}
	}
	if scheme.Scheme.Recognizes(schema.FromAPIVersionAndKind(object.APIVersion, object.Kind)) {
		return r.checkShapeless(object)
	}
	for _, k := range r.names {
		if k.Kind != object.Kind {
			continue
		}
		finding := diag.New(unknownKind, object.Locate("apiVersion"),
			"the apiVersion %q misses the group of %s; write %s/VERSION", object.APIVersion, object.Kind, k.Group)
		switch {
		// Every CRD's group has a dot.
		case !strings.Contains(group, ".") || suggest.IsTypo(group, k.Group):
			return []diag.Diagnostic{finding}
		case areRelated(group, k.Group):
			return []diag.Diagnostic{finding.AsWarning()}
		}
	}
	return r.checkShapeless(object)
}

// areRelated reports whether two domains differ only at one end, as another project's group may too.
func areRelated(a, b string) bool {
	withoutLast := func(domain string) string { return strings.TrimSuffix(domain, path.Ext(domain)) }
	return strings.HasSuffix(a, "."+b) || strings.HasSuffix(b, "."+a) || withoutLast(a) == withoutLast(b)
}

// checkShapeless reports a document that is no object or list, and yet holds an object of a known group.
func (r Run) checkShapeless(object manifest.Object) []diag.Diagnostic {
	isShapeless := object.APIVersion == "" && object.Kind == "" || object.Kind == "List"
	isSuite := bytes.Contains(object.JSON, []byte(`"crdName":`))
	if !isShapeless || isSuite || !namesGroup(string(object.JSON), r.knownGroups()) {
		return nil
	}
	return []diag.Diagnostic{diag.New(unknownKind, object.Locate(),
		"an object inside this document is not checked; make it a document of its own, or an item of a List").AsWarning()}
}

// knownGroups returns the API groups of the run's CRDs.
func (r Run) knownGroups() []string {
	return installed.Each(r.names, func(k installed.Name) string { return k.Group })
}

// Groups returns the API groups of the run's objects. The run needs the schemas of those groups alone.
func (r Run) Groups() sets.Set[string] {
	groups := sets.New[string]()
	for _, object := range r.Input.objects {
		group, _ := groupAndVersion(object)
		groups.Insert(group)
	}
	return groups
}
