package lint

import (
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// This rule is only a warning, because projects in these groups add the annotation when they release.
var apiApproval = rule{
	Rule: mistake("api-approval", diag.Warning,
		"A CRD in a k8s.io or kubernetes.io group lacks the `api-approved.kubernetes.io` annotation."),
	crd: func(r reporter, m *manifest) {
		if len(m.refusalsAbout(aboutApproval)) > 0 {
			r.reportf(m.kind().Pos, "the server refuses %s until it has the annotation %s; "+
				"add it with +kubebuilder:metadata:annotations, or when you deploy",
				m.Object.Name, apiextensionsv1.KubeAPIApprovedAnnotation)
		}
	},
}
