package generators_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

// twoGroups has a namespaced kind with every subresource, and a cluster-wide one that can only be read.
var twoGroups = fixture.Files{
	"hack/boilerplate.go.txt": "// Licence",
	"shop/v1/types.go": fixture.API("shop.example.com",
		fixture.Kind("Cart", "+crdsmith:resource:shortName=ct +crdsmith:rbac:role=shop:viewer,access=read",
			`Spec Part 'json:"spec"'`, `Status Part 'json:"status,omitzero"'`),
		"type Part struct {\n// +crdsmith:scale:replicas\nSize int32 'json:\"size\"'\nTags []string 'json:\"tags\"'\n}",
	),
	"farm/v1/types.go": fixture.API("farm.example.com",
		fixture.Kind("Barn", "+crdsmith:resource:scope=Cluster +genclient +genclient:nonNamespaced "+
			"+genclient:onlyVerbs=get,list"),
	),
	"controller/markers.go": `package controller

// +kubebuilder:rbac:groups=a,resources=b,verbs=list
// +kubebuilder:rbac:groups=a,resources=b,verbs=get
// +kubebuilder:webhook:path=/check,mutating=false,failurePolicy=fail,groups=a,resources=b,verbs=create,` +
		"versions=v1,name=a.example.com,sideEffects=None,admissionReviewVersions=v1\n",
}

// The generators share one load, which takes longer than all of them.
func TestEachGenerator(t *testing.T) {
	files, found := fixture.Run(t, fixture.Request(t, fixture.Module(t, twoGroups)))
	if len(found) > 0 {
		t.Fatal(found)
	}
	t.Run("crd", func(t *testing.T) { checkCRDs(t, files) })
	t.Run("rbac", func(t *testing.T) { checkRoles(t, files) })
	t.Run("webhook", func(t *testing.T) { checkWebhooks(t, files) })

	declared := parseGo(t, files)
	const versioned = "pkg/client/clientset/versioned"
	for _, c := range []struct{ generator, folder, has, lacks string }{
		{"deepcopy", "shop/v1", "Cart.DeepCopyObject Part.DeepCopyInto CartList AddToScheme", "Part.DeepCopyObject"},
		{"client", versioned, "Interface.ShopV1 Interface.FarmV1 NewForConfig", ""},
		{
			"client", versioned + "/typed/shop/v1",
			"CartInterface.ApplyStatus CartInterface.MutateStatus CartInterface.SetReplicas ShopV1Client.Carts", "",
		},
		{"client", versioned + "/typed/farm/v1", "BarnInterface.Get", "BarnInterface.Create BarnInterface.Watch"},
		{"fake", versioned + "/fake", "NewSimpleClientset NewClientset Clientset.ShopV1 Clientset.FarmV1", ""},
		{"fake", versioned + "/typed/shop/v1/fake", "FakeShopV1.Carts fakeCarts.GetScale", ""},
		{
			"apply", "pkg/client/applyconfiguration/shop/v1",
			"Cart ExtractCartStatus CartApplyConfiguration.WithLabels PartApplyConfiguration.WithTags",
			"PartApplyConfiguration.WithLabels",
		},
		{"lister", "pkg/client/listers/shop/v1", "CartLister.Carts CartNamespaceLister.Get", "CartLister.Get"},
		{"lister", "pkg/client/listers/farm/v1", "BarnLister.Get", "BarnNamespaceLister"},
		{"informer", "pkg/client/informers/externalversions/shop/v1", "CartInformer.Lister NewCartInformer", ""},
		{
			"informer", "pkg/client/informers/externalversions",
			"SharedInformerFactory.Shop", "SharedInformerFactory.Farm",
		},
	} {
		t.Run(c.generator, func(t *testing.T) {
			for name := range strings.FieldsSeq(c.has) {
				testmodule.Equal(t, c.folder+" declares "+name, declared[c.folder][name], true)
			}
			for name := range strings.FieldsSeq(c.lacks) {
				testmodule.Equal(t, c.folder+" declares "+name, declared[c.folder][name], false)
			}
		})
	}
}

// parseGo checks the top of each Go file, and returns what is declared by folder.
func parseGo(t *testing.T, files fixture.Files) map[string]map[string]bool {
	declared := map[string]map[string]bool{}
	for name, source := range files {
		if path.Ext(name) != ".go" {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ParseComments)
		testmodule.Check(t, err)
		if !ast.IsGenerated(file) || !strings.Contains(source[:file.Package], "// Licence\n") {
			t.Errorf("%s lacks the licence, or does not say that it is generated", name)
		}
		for _, spec := range file.Imports {
			if strings.Contains(spec.Path.Value, "crdsmith") {
				t.Errorf("%s imports %s, but users must not depend on crdsmith", name, spec.Path.Value)
			}
		}
		folder := path.Dir(name)
		if declared[folder] == nil {
			declared[folder] = map[string]bool{}
		}
		load.AddDeclarations(declared[folder], file)
	}
	return declared
}

func decode[T any](t *testing.T, files fixture.Files, name string) T {
	if files[name] == "" {
		t.Fatalf("%s was not generated", name)
	}
	var object T
	testmodule.Check(t, yaml.UnmarshalStrict([]byte(files[name]), &object))
	return object
}

func checkCRDs(t *testing.T, files fixture.Files) {
	type crd = apiextensionsv1.CustomResourceDefinition
	cart := decode[crd](t, files, "config/crd/bases/shop.example.com_carts.yaml").Spec
	testmodule.Equal(t, "short names", cart.Names.ShortNames, []string{"ct"})
	testmodule.Equal(t, "subresources", cart.Versions[0].Subresources, &apiextensionsv1.CustomResourceSubresources{
		Status: &apiextensionsv1.CustomResourceSubresourceStatus{},
		Scale: &apiextensionsv1.CustomResourceSubresourceScale{
			SpecReplicasPath: ".spec.size", StatusReplicasPath: ".status.size",
		},
	})
	barn := decode[crd](t, files, "config/crd/bases/farm.example.com_barns.yaml").Spec
	testmodule.Equal(t, "scope", barn.Scope, apiextensionsv1.ClusterScoped)
	testmodule.Equal(t, "subresources without a status", barn.Versions[0].Subresources, nil)
}

func checkRoles(t *testing.T, files fixture.Files) {
	manager := decode[rbacv1.ClusterRole](t, files, "config/rbac/role.yaml")
	merged := rbacv1.PolicyRule{APIGroups: []string{"a"}, Resources: []string{"b"}, Verbs: []string{"get", "list"}}
	testmodule.Equal(t, "the manager's rules", manager.Rules, []rbacv1.PolicyRule{merged})
	viewer := decode[rbacv1.ClusterRole](t, files, "config/rbac/shop-viewer.role.yaml")
	testmodule.Equal(t, "the viewer's name", viewer.Name, "shop:viewer")
	testmodule.Equal(t, "the viewer's rules", viewer.Rules, []rbacv1.PolicyRule{{
		APIGroups: []string{"shop.example.com"}, Resources: []string{"carts"}, Verbs: []string{"get", "list", "watch"},
	}})
}

func checkWebhooks(t *testing.T, files fixture.Files) {
	configuration := decode[admissionv1.ValidatingWebhookConfiguration](t, files, "config/webhook/manifests.yaml")
	testmodule.Equal(t, "kind", configuration.Kind, "ValidatingWebhookConfiguration")
	testmodule.Equal(t, "path", *configuration.Webhooks[0].ClientConfig.Service.Path, "/check")
}
