package cluster

import (
	"context"
	"fmt"
	"go/token"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/stored"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/shipped/migrate"
)

// Migration is one call of migrate.
type Migration struct {
	*Cluster
	// Kinds holds the project's kinds, whose markers say which fields were renamed. It may be nil.
	Kinds             *installed.Set
	DryRun, DropSaved bool
	// Progress is told what is being done.
	Progress func(string)
}

// Plan returns a line that says what the migration of a CRD will do.
func (m Migration) Plan(ctx context.Context, name string) (string, error) {
	crd, err := m.read(ctx, name)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("%s: the stored version is %s, and storedVersions lists %s",
		name, crd.Storage().Name, strings.Join(crd.Status.StoredVersions, ", ")), nil
}

func (m Migration) read(ctx context.Context, name string) (*migrate.CRD, error) {
	if problems := validation.IsDNS1123Subdomain(name); len(problems) > 0 {
		return nil, fmt.Errorf("%q is not the name of a CRD; write one such as widgets.example.com", name)
	}
	crd, err := m.client.CRD(ctx, name)
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("%s has no CRD %s; give its whole name, as kubectl get crd prints it", m.Cluster, name)
	}
	return crd, m.explain(err)
}

// Run migrates one CRD, and returns the findings and a line with the counts. It returns findings even with an error.
func (m Migration) Run(ctx context.Context, name string) (found []diag.Diagnostic, summary string, err error) {
	crd, err := m.read(ctx, name)
	if err != nil {
		return nil, "", err
	}
	m.Progress(name)
	report, err := migrate.Migration{
		Client: m.client, CRD: crd, Renames: m.renamesOf(name), DryRun: m.DryRun, DropSaved: m.DropSaved,
		Progress: func(done, total int) { m.Progress(fmt.Sprintf("%s: %d of %d objects", name, done, total)) },
	}.Run(ctx)
	for _, note := range report.Notes() {
		found = append(found, m.findingOf(name, note))
	}
	return found, m.summaryOf(crd, report), m.explain(err)
}

func (m Migration) renamesOf(name string) []migrate.Renames {
	if m.Kinds == nil {
		return nil
	}
	for _, kind := range m.Kinds.Where(func(k *installed.Kind) bool { return k.Name == name && k.Types != nil }) {
		if withHub := versions.Of(kind.Types); withHub != nil {
			return withHub.Renames()
		}
	}
	return nil
}

func (m Migration) findingOf(crdName string, note migrate.Note) diag.Diagnostic {
	rule, advice := stored.Unmigrated, ""
	switch note.Sort {
	case migrate.Unsaved:
		advice = "; copy the values that you need, and pass --drop-saved"
	case migrate.Saved:
		rule, advice = stored.SavedValues, "; pass --drop-saved to remove it"
	case migrate.Dropped:
		rule = stored.SavedValues
	case migrate.OwnedNoMore:
		rule = stored.LostOwner
	case migrate.OwnerUnknown:
		rule = stored.LostOwner
		if m.DryRun {
			advice = "; if the field was renamed, migrate in a checkout of the last release that had both versions"
		}
	}
	finding := diag.New(rule, token.Position{}, "%s: %s%s", crdName, note, advice)
	if note.Sort == migrate.Dropped || note.Sort == migrate.OwnedNoMore {
		finding.Severity = diag.Note
	}
	return finding
}

func (m Migration) summaryOf(crd *migrate.CRD, report *migrate.Report) string {
	moved, outcome := "moved", "storedVersions is "+crd.Storage().Name
	switch {
	case m.DryRun:
		moved, outcome = "to move", "this was a dry run, and nothing has changed"
	case crd.HasOldStorage() && len(report.Trimmed) == 0:
		outcome = "storedVersions still lists " + strings.Join(crd.Status.StoredVersions, ", ")
	}
	return fmt.Sprintf("%s: objects: %d seen, %d with managedFields %s, %d not migrated; %s",
		crd.Name, report.Objects, report.Moved, moved, report.Failed, outcome)
}
