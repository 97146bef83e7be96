package model_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/generators/clientset"
	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

const (
	root     = "+kubebuilder:object:root=true"
	resource = "+crdsmith:resource"
	status   = `Status string 'json:"status"'`
)

func modelOf(t *testing.T, declarations ...string) *model.Model {
	files := fixture.Files{"api/v1/types.go": fixture.API("cert-manager.example.com", declarations...)}
	return fixture.Model(t, files, clientset.Generator)
}

func byKind(m *model.Model, describe func(*model.Kind) string) map[string]string {
	described := map[string]string{}
	for _, k := range m.Kinds {
		described[k.Name] = describe(k)
	}
	return described
}

func TestWhichKindsGetAClient(t *testing.T) {
	resourceOf := func(k *model.Kind) string { return k.Resource }
	unmarked := []string{fixture.Kind("Plain", root), fixture.Kind("NoObject", "")}
	got := byKind(modelOf(t, unmarked...), resourceOf)
	testmodule.Equal(t, "if none is marked", got, map[string]string{"Plain": "plains"})

	marked := []string{
		fixture.Kind("Own", resource+":plural=ours"),
		fixture.Kind("Tagged", root+" +genclient +resourceName=tags"),
		"// +genclient\ntype NoMetadata struct{}",
	}
	m := modelOf(t, slices.Concat(unmarked, marked)...)
	testmodule.Equal(t, "if some are", byKind(m, resourceOf), map[string]string{"Own": "ours", "Tagged": "tags"})
	testmodule.Equal(t, "unservable", m.Unservable, []*load.Type{m.Kinds[0].Type.Package.Type("NoMetadata")})
}

func TestMethodsFollowTheTags(t *testing.T) {
	const tagged = resource + " +genclient +genclient:"
	m := modelOf(t,
		fixture.Kind("Whole", resource, status),
		fixture.Kind("NoStatus", tagged+"noStatus", status),
		fixture.Kind("Readonly", tagged+"readonly", status),
		fixture.Kind("Only", tagged+"onlyVerbs=get,updateStatus", status),
		fixture.Kind("Skipping", tagged+"skipVerbs=watch,delete,deleteCollection"),
		fixture.Kind("Silent", tagged+"noVerbs"),
		fixture.Kind("Extended", tagged+"onlyVerbs=get +genclient:method=Renew,verb=update,subresource=renew"),
		fixture.Kind("Listless", root+" +genclient"),
	)
	got := byKind(m, func(k *model.Kind) string {
		var names []string
		for _, method := range k.Methods {
			names = append(names, method.Name)
		}
		return fmt.Sprintf("%s; lister %t, informer %t", strings.Join(names, " "), k.HasLister, k.HasInformer)
	})
	for kind, want := range map[string]string{
		"Whole": "Create Update UpdateStatus Delete DeleteCollection Get List Watch Patch " +
			"PatchStatus CreateWithStatus MutateStatus; lister true, informer true",
		"NoStatus": "Create Update Delete DeleteCollection Get List Watch Patch; lister true, informer true",
		"Readonly": "Get List Watch; lister true, informer true",
		"Only":     "UpdateStatus Get MutateStatus; lister false, informer false",
		"Skipping": "Create Update Get List Patch; lister true, informer false",
		"Silent":   "; lister false, informer false",
		"Extended": "Get Renew; lister false, informer false",
		"Listless": "Create Update Delete Get Patch; lister false, informer false",
	} {
		testmodule.Equal(t, kind, got[kind], want)
	}
}

func TestNamesAndFolders(t *testing.T) {
	var kinds []string
	for _, name := range []string{"Policy", "Endpoints", "Test", "Linux", "Doc"} {
		kinds = append(kinds, fixture.Kind(name, resource))
	}
	m := modelOf(t, kinds...)
	got := byKind(m, func(k *model.Kind) string { return k.Plural + " " + k.File })
	testmodule.Equal(t, "plurals and files", got, map[string]string{
		"Policy":    "Policies policy",
		"Endpoints": "Endpoints endpoints",
		// The go command would take fake_test.go and fake_linux.go for something else.
		"Test":  "Tests test_type",
		"Linux": "Linuxes linux_type",
		"Doc":   "Docs doc2",
	})
	gv := m.Clientset.Versions[0]
	testmodule.Equal(t, "accessor", gv.GoName(), "CertManagerV1")
	const client = testmodule.Path + "/pkg/client"
	testmodule.Equal(t, "typed", gv.Typed.Path, client+"/clientset/versioned/typed/api/v1")
	testmodule.Equal(t, "listers", gv.Listers.Path, client+"/listers/api/v1")
}

func TestRolesGatherTheirKinds(t *testing.T) {
	const rbac = " +crdsmith:rbac:role="
	m := modelOf(t,
		fixture.Kind("Cart", resource+rbac+"viewer,access=read"+rbac+"reporter,access=status", status),
		fixture.Kind("Barn", resource+rbac+"viewer,access=read"),
	)
	var got []string
	for _, grant := range m.Grants {
		for _, rule := range grant.Rules {
			got = append(got, fmt.Sprint(grant.Role, rule.Resources, rule.Verbs))
		}
	}
	slices.Sort(got)
	testmodule.Equal(t, "rules", got, []string{
		"reporter[carts/status] [get patch update]",
		"reporter[carts] [get list]",
		"viewer[barns] [get list watch]",
		"viewer[carts] [get list watch]",
	})
}

func TestRegistrationAddsOnlyWhatIsMissing(t *testing.T) {
	cart := fixture.Kind("Cart", resource)
	const list = `type CartList struct {
		metav1.TypeMeta 'json:",inline"'
		metav1.ListMeta 'json:"metadata"'
		Items []Cart 'json:"items"'
	}`
	m := fixture.Model(t, fixture.Files{
		"bare/v1/types.go":   fixture.API("bare.example.com", cart, fixture.Kind("Barn", root)),
		"listed/v1/types.go": fixture.API("listed.example.com", cart, list),
		"manual/v1/types.go": fixture.API("manual.example.com", cart, "func AddToScheme() {}"),
		"other/v1/types.go":  fixture.API("other.example.com", fixture.Kind("Barn", root)),
	}, clientset.Generator)
	got := map[string]string{}
	for _, r := range m.Registrations {
		got[r.Group] = fmt.Sprintf("lists %v, adds %v, cannot add %v", r.Lists, r.Types, r.Unregistered)
	}
	testmodule.Equal(t, "registrations", got, map[string]string{
		"bare.example.com":   "lists [Cart], adds [Cart CartList Barn], cannot add []",
		"listed.example.com": "lists [], adds [Cart CartList], cannot add []",
		"manual.example.com": "lists [Cart], adds [], cannot add [Cart CartList]",
	})
}

func TestWhatEachReleaseOffers(t *testing.T) {
	for version, want := range map[string]string{
		"0.34": "watch list false, typed informers false, DiscoveryInterface, v6",
		"0.35": "watch list true, typed informers false, DiscoveryInterface, v6",
		"0.37": "watch list true, typed informers true, DiscoveryInterfaces, v6",
		"0.38": "watch list true, typed informers true, DiscoveryInterfaces, v7",
	} {
		r, err := model.ChooseClientGo(t.Context(), model.ClientOptions{ClientGo: version}, load.Module{})
		testmodule.Check(t, err)
		got := fmt.Sprintf("watch list %t, typed informers %t, %s, %s",
			r.WatchListSemantics, r.TypedInformers, r.DiscoveryInterface, path.Base(r.MergeDiff))
		testmodule.Equal(t, version, got, want)
	}
}
