package properties

import (
	"fmt"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// cacheInputs returns a project with a file of every sort that a run reads, and some contents for each.
// Many have equal lengths, so that only the content tells them apart.
func cacheInputs(hasTwoModules bool) map[string][]string {
	const (
		hub      = "+crdsmith:resource\n// +crdsmith:conversion:hub\n// +kubebuilder:storageversion\n// +crdsmith:rbac:role=viewer,access=read"
		resource = "+crdsmith:resource"
		otherCRD = "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[1]ss.shop.example.com}, " +
			"spec: {group: shop.example.com, scope: %[3]s, names: {kind: %[2]s, plural: %[1]ss}, " +
			"versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}"
		hook = "+kubebuilder:webhook:path=/check,name=check.example.com,groups=shop.example.com,resources=carts,versions=v1," +
			"mutating=false,failurePolicy=fail,sideEffects=None,admissionReviewVersions=v1,verbs="
		rule = "+kubebuilder:rbac:groups=apps,verbs=get,resources="
	)
	size := func(goType string) string { return "package shared\n\ntype Size " + goType + "\n" }
	cartCRD := fmt.Sprintf(otherCRD, "cart", "Cart", "Namespaced")

	return map[string][]string{
		config.FileName: cacheConfigs(hasTwoModules),

		// A kind in two versions with a hub, and kinds that come and go.
		"api/shop/v1/doc.go": {"// +groupName=shop.example.com\npackage v1\n", "// Package v1 is new.\n// +groupName=shop.example.com\npackage v1\n"},
		"api/shop/v1/cart.go": {
			cachedKind("v1", "Cart", hub, "// A"), cachedKind("v1", "Cart", hub, "// B"),
			cachedKind("v1", "Cart", hub, "// +optionl"), cachedKind("v1", "Cart", hub, `Bad any 'json:"bad"'`),
		},
		"api/shop/v1/barn.go": {"", cachedKind("v1", "Barn", resource, ""), "//go:build extra\n\n" + cachedKind("v1", "Barn", resource, "")},
		"api/shop/v1/silo.go": {cachedKind("v1", "Silo", resource, ""), ""},
		"api/shop/v1/copy.go": {"", "package v1\n\nfunc (*Cart) DeepCopy() *Cart { return nil }\n"},
		"api/shop/v2/doc.go":  {"// +groupName=shop.example.com\npackage v2\n"},
		"api/shop/v2/cart.go": {cachedKind("v2", "Cart", resource, ""), cachedKind("v2", "Cart", resource, `Note string 'json:"note,omitempty"'`)},

		// Packages for the generators that stand in for kube_codegen.sh.
		"api/farm/v1/doc.go":  {"// +k8s:openapi-gen=true\n// +k8s:openapi-model-package=com.example.farm.v1\npackage v1\n"},
		"api/farm/v1/plot.go": {cachedPlot("v1", "", ""), cachedPlot("v1", "", "// It is new.")},
		"old/v1beta1/doc.go": {fmt.Sprintf("// +groupName=farm.example.com\n// +k8s:deepcopy-gen=package\n// +k8s:defaulter-gen=TypeMeta\n"+
			"// +k8s:conversion-gen=%s/api/farm/v1\npackage v1beta1\n", testmodule.Path)},
		"old/v1beta1/plot.go": {
			cachedPlot("v1beta1", "// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object", "// +default=ref("+testmodule.Path+"/names.Crop)"),
			cachedPlot("v1beta1", "// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object", `// +default="oat"`),
		},
		"old/v1beta1/defaults.go": {"", "package v1beta1\n\nfunc SetDefaults_Plot(*Plot) {}\n"},
		"names/crop.go":           {"package names\n\nconst Crop = Usual\n", "package names\n\nconst Crop = 1\n", ""},
		"names/usual.go":          {"package names\n\nconst Usual = \"rye\"\n"},
		"names/another.go":        {"", "package names\n\nconst Crop = 2\n"},
		"hack/violations.list":    {"", "API rule violation: names_match,a,B,C\n"},

		// Two releases of a dependency.
		"dependency/go.mod":   {"module example.com/shared\n"},
		"dependency/size.go":  {size("int32"), size("uint8")},
		"dependency/other.go": {"", "package shared\n\nfunc (Size) MarshalText() ([]byte, error) { return nil, nil }\n"},
		"fork/go.mod":         {"module example.com/shared\n"},
		"fork/size.go":        {size("int64"), size("int16")},

		"control/agent/rbac.go":   {"package agent\n\n// " + rule + "daemonsets\n", "package agent\n\n// " + rule + "replicasets\n"},
		"control/manager/rbac.go": {"package manager\n\n// " + rule + "deployments\n", "package manager\n", ""},
		"control/hooks/hooks.go":  {"package hooks\n\n// " + hook + "create\n", "package hooks\n\n// " + hook + "update\n"},

		// What is not Go.
		config.DefaultHeader: {"// One\n", "// Two\n", "// One\r\n", ""},
		"hack/top.txt":       {"# One\n", "# Two\n", "Text\n"},
		"hack/pages.tmpl":    {"\n", `{{ define "unknown" }}`},
		"given/silos.yaml":   {fmt.Sprintf(otherCRD, "silo", "Silo", "Namespaced"), fmt.Sprintf(otherCRD, "silo", "Silo", "Cluster")},

		// What generators only look at.
		"chart/Chart.yaml":                   {"name: shop\n", ""},
		"chart/values.yaml":                  {"", "namespaceInNames: false\n"},
		"chart/crds/carts.yaml":              {"", cartCRD},
		"chart/templates/carts.yaml":         {"", "kind: CustomResourceDefinition\nmetadata:\n  name: carts.shop.example.com\n"},
		"config/crd/bases/kustomization.yml": {"", "resources: []\n"},

		// What lies among the outputs.
		"pkg/client/listers/shop/v1/cart_expansion.go": {"", "package v1\n\ntype CartListerExpansion interface{}\n"},
		"config/crd/bases/shop.example.com_carts.yaml": {"", "edited"},
		"api/shop/v1/zz_generated.deepcopy.go":         {"", "package v1\n"},
		"crdsmith.lock":                                {"", "version 1\n"},
	}
}

// cacheConfigs all turn every generator on, but for the last.
func cacheConfigs(hasTwoModules bool) []string {
	every := strings.Join(project.Catalog.Generators, ", ")
	base := "only: [" + every + "]\n"
	if hasTwoModules {
		base = "targets:\n" +
			"- {name: main, packages: [./control/..., ./api/shop/...], only: [" + strings.Replace(every, " openapi,", "", 1) + "]}\n" +
			"- {name: old, packages: [./old/...], only: [deepcopy, conversion, defaulter, register]}\n" +
			"- {name: farm, packages: [./api/farm/...], only: [openapi]}\n"
	}
	base += "crd-header-file: hack/top.txt\ndocs-templates: hack/pages.tmpl\nexisting-crds: [given]\n" +
		"openapi-report: hack/violations.list\nconversion-webhook: {service: hooks, namespace: shop}\n"
	var configs []string
	for _, line := range []string{"", "max-desc-len: 0", "tags: extra", "client-go: 0.35", "go-bounds: false", "exclude: [./control/manager]"} {
		configs = append(configs, base+line+"\n")
	}
	return append(configs, strings.Replace(base, ", jsonschema", "", 1))
}

func cachedKind(version, name, markers, field string) string {
	return goSource(fmt.Sprintf(`package %s

import (
	"example.com/shared"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// %s
type %s struct {
	metav1.TypeMeta   'json:",inline"'
	metav1.ObjectMeta 'json:"metadata,omitempty"'
	%s
	Size shared.Size 'json:"size,omitempty"'
}
`, version, markers, name, field))
}

func cachedPlot(version, typeComment, fieldComment string) string {
	return goSource(fmt.Sprintf(`package %s

import (
	"example.com/shared"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

%s
type Plot struct {
	metav1.TypeMeta 'json:",inline"'
	%s
	Crop string 'json:"crop,omitempty"'
	Size shared.Size 'json:"size,omitempty"'
	Selector *metav1.LabelSelector 'json:"selector,omitempty"'
}
`, version, typeComment, fieldComment))
}
