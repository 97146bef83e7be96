package crd

import (
	"bytes"
	"go/token"
	"io/fs"
	"path/filepath"

	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/server/policy"
)

// policiesOf returns the file with the admission policies of a CRD with a hub, or nil.
func policiesOf(pass *gen.Pass, m gen.Manifest) *output.Job {
	if pass.NoPolicies || len(m.CRD.Versions) < 2 {
		return nil
	}
	kind := versions.Of(m.CRD)
	if kind == nil {
		return nil
	}
	render := func() ([]byte, error) {
		text := []byte("# " + output.GeneratedNotice + "\n")
		for _, p := range policy.For(kind) {
			documents, err := p.Documents()
			if err != nil {
				return nil, err
			}
			for _, document := range documents {
				text = append(append(text, "---\n"...), document...)
			}
		}
		return text, nil
	}
	return &output.Job{Path: policiesBeside(m.Path), Sources: m.Sources, Render: render}
}

// reportUnlisted warns if a hand-written kustomization installs a CRD without its policies. It also looks in the
// folder above the CRDs, where kubebuilder puts a kustomization that names each file.
func reportUnlisted(pass *gen.Pass, m gen.Manifest) {
	crdDir := filepath.Dir(m.Path)
	for _, dir := range []string{crdDir, filepath.Dir(crdDir)} {
		text, _ := fs.ReadFile(pass.Inspect(dir), "kustomization.yaml")
		crd, _ := filepath.Rel(dir, m.Path)
		policies, _ := filepath.Rel(dir, m.Policies.Path)
		before, _, namesCRD := bytes.Cut(text, []byte(filepath.ToSlash(crd)))
		if namesCRD && !bytes.Contains(text, []byte(filepath.ToSlash(policies))) && !output.HasNotice(string(text), "") {
			pos := token.Position{Filename: filepath.Join(dir, "kustomization.yaml"), Line: 1 + bytes.Count(before, []byte("\n"))}
			pass.Report.Addf(diag.UnlistedPolicy, pos,
				"this installs %s without its admission policies, so a client of one version can get round the other's validation; "+
					"add %s to the resources", m.CRD.Object.Name, filepath.ToSlash(policies))
		}
	}
}
