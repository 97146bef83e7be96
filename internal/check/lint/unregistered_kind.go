package lint

import (
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/markers"
)

var unregisteredKind = rule{
	Rule: mistake("unregistered-kind", diag.Warning,
		"A kind lacks the List type, `DeepCopyObject` or scheme registration that its client needs. "+
			"An error if the run's client would not compile."),
	program: func(r reporter, sources *Sources) {
		checkRegistrations(r, sources)
		r = r.aboutClient()
		for _, k := range sources.Kinds {
			// A kind that does not ask for a client has none in a run that writes none.
			if isLinted(k.Type.Package) && (sources.Clientset != nil || k.Type.Markers.Has(markers.Genclient, markers.Resource)) {
				checkList(r, k)
			}
			checkDeepCopyObject(r, k, sources.Clientset != nil)
		}
	},
}

func checkList(r reporter, k *model.Kind) {
	switch list := k.List(); {
	case k.HasList:
	case list != nil:
		r.reportf(list.Pos, "the client of %s has no List, Watch or informer, because %s has no field Items; add it",
			k.Name, list.Name)
	case k.WantsList:
		r.reportf(k.Type.Pos, "the client of %s has no List, Watch or informer, because there is no type %[1]sList; "+
			"declare it, or mark the kind +crdsmith:resource", k.Name)
	}
}

func checkDeepCopyObject(r reporter, k *model.Kind, isWritten bool) {
	if k.Type.Markers.Has(markers.Resource) || !k.Type.Package.Owned {
		return // the marker makes the list an object too
	}
	for _, t := range k.Objects() {
		if model.IsObject(t) {
			continue
		}
		finding := r.findingf(t.Pos,
			"%s gets no DeepCopyObject, so its client will not compile; mark it +kubebuilder:object:root=true", t.Name)
		if isWritten {
			finding.Severity = diag.Error
		}
		r.list.Add(finding)
	}
}

func checkRegistrations(r reporter, sources *Sources) {
	for _, registration := range sources.Registrations {
		if len(registration.Unregistered) > 0 {
			r.reportf(registration.Pos,
				"AddToScheme does not register %s, and the package has no SchemeBuilder to add them to; add them to it",
				strings.Join(registration.Unregistered, " and "))
		}
	}
}
