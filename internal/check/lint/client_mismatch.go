package lint

import (
	"cmp"
	"go/token"
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/markers"
)

// A client keeps code-generator's signatures and URLs, even where the CRD does not
// serve them.
var clientMismatch = rule{
	Rule: mistake("client-mismatch", diag.Warning,
		"A `+genclient` kind disagrees with its CRD on version, scope, plural or subresources."),
	client: func(r reporter, k *model.Kind) {
		switch {
		case k.Served == nil:
		case k.Served.CRD.Origin == schema.FromFile && !k.Served.Spec().Served:
			r.reportf(tagPos(k, markers.Genclient), "the CRD of %s does not serve %s, so its client gets 404; %s",
				k.Name, k.Served.Name, inCRD(k, "", "a served version of that name"))
		default:
			checkClientScope(r, k)
			checkClientPlural(r, k)
			checkClientSubresources(r, k)
		}
	},
}

// inCRD says how to change a kind's CRD: with a marker, or with text in its file.
func inCRD(k *model.Kind, marker, text string) string {
	if crd := k.Served.CRD; crd.Origin == schema.FromFile {
		return "give the CRD at " + diag.Nearby(k.Type.Pos, crd.File) + " " + text
	}
	return "add " + marker
}

// tagPos returns the line of a tag on the kind, or else that of its +genclient.
func tagPos(k *model.Kind, tag *markers.Definition) token.Position {
	if m := cmp.Or(k.Type.Markers.First(tag), k.Type.Markers.First(markers.Genclient)); m != nil {
		return m.Pos
	}
	return k.Type.Pos
}

// refusesContradiction reports a code-generator tag that disagrees with an argument of +crdsmith:resource, and returns
// whether it has. The finding is a refusal: with crdsmith's own marker on the kind, the mismatch cannot be a leftover
// from the project's old tools.
func refusesContradiction(r reporter, k *model.Kind, tag *markers.Definition, argument string) bool {
	own, written := k.Type.Markers.First(markers.Resource), k.Type.Markers.First(tag)
	if own == nil || written == nil || schema.Names(own)[argument] == "" {
		return false
	}
	r.list.Add(own.Contradicts(written))
	return true
}

func checkClientScope(r reporter, k *model.Kind) {
	switch isServedNamespaced := k.Served.CRD.Namespaced(); {
	case isServedNamespaced && k.Type.Markers.Has(markers.NonNamespaced):
		if !refusesContradiction(r, k, markers.NonNamespaced, "scope") {
			r.reportf(tagPos(k, markers.NonNamespaced), "%s is marked nonNamespaced but its CRD's scope is Namespaced; "+
				"%s, or remove this line", k.Name, inCRD(k, "+kubebuilder:resource:scope=Cluster", "scope: Cluster"))
		}
	case !isServedNamespaced && k.Namespaced:
		r.reportf(tagPos(k, markers.Genclient), "the client of %s is namespaced but its CRD's scope is Cluster, "+
			"so it works only with an empty namespace; add +genclient:nonNamespaced", k.Name)
	}
}

func checkClientPlural(r reporter, k *model.Kind) {
	served := k.Served.CRD.Object.Spec.Names.Plural
	tagged := k.Type.Markers.Tag(markers.ResourceName)
	agrees := k.Resource == served && (tagged == "" || tagged == served)
	if agrees || refusesContradiction(r, k, markers.ResourceName, "path") {
		return
	}
	pos := tagPos(k, markers.ResourceName)
	if k.Resource != served {
		r.reportf(pos, "the client of %s calls /%s but its CRD serves /%s; add +kubebuilder:resource:path=%[3]s",
			k.Name, k.Resource, served)
		return
	}
	r.reportf(pos, "+resourceName=%s has no effect, because the CRD's plural %s decides the URL; remove it",
		tagged, served)
}

func checkClientSubresources(r reporter, k *model.Kind) {
	if k.Has("UpdateStatus") && !k.HasStatus {
		r.reportf(tagPos(k, markers.Genclient),
			"the client of %s has UpdateStatus but its CRD has no status subresource, so that call gives 404; "+
				"%s, or add +genclient:noStatus",
			k.Name, inCRD(k, "+kubebuilder:subresource:status", "subresources.status"))
	}
	// Without its schema, a version's scale is not known.
	lacksScale := k.Served.Scale == nil && k.Served.Root != nil
	if lacksScale && slices.ContainsFunc(k.Methods, func(m model.Method) bool { return m.Subresource == "scale" }) {
		r.reportf(tagPos(k, markers.ClientMethod),
			"the client of %s has scale methods but its CRD has no scale subresource, so they give 404; "+
				"%s", k.Name, inCRD(k, "+kubebuilder:subresource:scale", "subresources.scale"))
	}
}
