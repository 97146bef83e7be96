package schema

import "github.com/crdsmith/crdsmith/internal/base/diag"

// Purpose is what a run needs the CRDs for. Each asks more than the one before.
type Purpose int

// The purposes.
const (
	// ForNames leaves the schemas out.
	ForNames Purpose = iota
	// ForClients needs them only to find the subresources. Clients also serve
	// types that no CRD could describe.
	ForClients
	// ForMerging puts them into generated Go, which can do without a faulty one.
	ForMerging
	// ForManifests needs CRDs that install.
	ForManifests
)

// Weigh returns a fault that spoils nothing but a CRD as this purpose reports it:
// as it is, as a warning or not at all.
func (p Purpose) Weigh(fault diag.Diagnostic) []diag.Diagnostic {
	switch p {
	case ForManifests:
		return []diag.Diagnostic{fault}
	case ForMerging:
		return []diag.Diagnostic{fault.AsWarning()}
	}
	return nil
}
