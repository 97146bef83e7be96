package lint

import (
	"cmp"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// checkImported replaces all other checks for the CRD of an imported kind. The CRD is someone else's, so advice about
// its markers would be of no use. The user only needs to know if it would not install.
func checkImported(m *manifest, report *diag.List) {
	refusals := &diag.List{}
	for _, rule := range []rule{invalidCRD, invalidCEL, celCost} {
		rule.crd(reporter{rule: rule.Rule, list: refusals}, m)
	}
	if found := refusals.Sorted(); len(found) > 0 {
		first := found[0]
		cause := first.Message[:max(strings.LastIndex(first.Message, "; "), 0)]
		report.Addf(first.Rule, first.Pos, "the imported CRD %s would not install: %s; correct the original and import it again, or pass --lenient",
			m.Object.Name, cmp.Or(cause, first.Message))
	}
}
