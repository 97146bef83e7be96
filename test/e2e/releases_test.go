package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset/typed/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/test/e2e/internal/apiserver"
)

// oldServer is a server of one release, and what crdsmith says of testdata/releases for it.
type oldServer struct {
	*testing.T
	release   string
	client    *apiextensions.ApiextensionsV1Client
	generated *generators.Result
}

func TestMinKubernetesAgreesWithTheServer(t *testing.T) {
	needWholeServer(t)
	for _, release := range []string{"1.31", "1.32", "1.33", "1.34"} {
		t.Run(release, func(t *testing.T) {
			emulating := must(apiserver.StartWithFlag("emulated-version", release))(t)
			defer func() { check(t, emulating.Stop()) }()
			generated := must(generators.Generate(ctx, generators.Config{
				ConfigFile: filepath.Join("testdata", "releases", "crdsmith.yaml"),
				Settings:   map[string]any{"min-kubernetes": release},
				NoCache:    true,
			}))(t)
			s := oldServer{t, release, apiextensions.NewForConfigOrDie(emulating.Config), generated}
			s.compareRules()
			s.compareFormats()
		})
	}
}

// isReported reports whether the source line with a text is too new.
func (s oldServer) isReported(text string) bool {
	return slices.ContainsFunc(s.generated.Diagnostics, func(d generators.Diagnostic) bool {
		lines := strings.Split(string(must(os.ReadFile(d.File))(s)), "\n")
		return d.Rule == "too-new" && strings.Contains(lines[d.Line-1], text)
	})
}

// compareRules offers the server one rule at a time.
func (s oldServer) compareRules() {
	crd := generatedAs[apiextensionsv1.CustomResourceDefinition](s.T, s.generated, "_things.yaml")
	root := crd.Spec.Versions[0].Schema.OpenAPIV3Schema
	fields := root.Properties["spec"].Properties
	const onRoot = ""
	setRules := func(name string, rules ...apiextensionsv1.ValidationRule) {
		if name == onRoot {
			root.XValidations = rules
			return
		}
		field := fields[name]
		field.XValidations = rules
		fields[name] = field
	}
	all := map[string]apiextensionsv1.ValidationRules{onRoot: root.XValidations}
	setRules(onRoot)
	for name, field := range fields {
		all[name] = field.XValidations
		setRules(name)
	}

	for name, rules := range all {
		for _, rule := range rules {
			setRules(name, rule)
			_, err := s.client.CustomResourceDefinitions().Create(ctx, crd, metav1.CreateOptions{DryRun: dryRun})
			// 1.31 allows the libraries of 1.30, but no emulation goes back that far.
			// Nor does one take away what a newer cel-go has brought.
			isBeyondEmulation := s.release == "1.31" && (name == "format" || name == "reference") || s.release < "1.33" && name == "first"
			if isReported := s.isReported(`"` + rule.Rule + `"`); isReported != (err != nil || isBeyondEmulation) {
				s.Errorf("%s: reported: %t; the server answers %v", rule.Rule, isReported, err)
			}
		}
		setRules(name)
	}
}

func (s oldServer) compareFormats() {
	crd := generatedAs[apiextensionsv1.CustomResourceDefinition](s.T, s.generated, "_texts.yaml")
	must(s.client.CustomResourceDefinitions().Create(ctx, crd, create))(s)
	const path = "/apis/releases.example.com/v1/texts"
	check(s, poll(func() bool { return s.client.RESTClient().Get().AbsPath(path).Do(ctx).Error() == nil }))

	for name, field := range crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties {
		if field.Format == "" {
			continue
		}
		body := fmt.Appendf(nil, `{"apiVersion":"releases.example.com/v1","kind":"Text","metadata":{"name":%q},%[1]q:"?"}`, name)
		err := s.client.RESTClient().Post().AbsPath(path).Body(body).Do(ctx).Error()
		if isReported := s.isReported("Format=" + field.Format); isReported == apierrors.IsInvalid(err) {
			s.Errorf("%s: reported as unchecked: %t; the server answers %v", field.Format, isReported, err)
		}
	}
}
