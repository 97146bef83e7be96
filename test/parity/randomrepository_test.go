package parity

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

// randomRepository is a module with a few APIs and controllers, after a script has run the upstream tools
// with random options, and has then moved and edited their output as real scripts do.
type randomRepository struct {
	t      *testing.T
	random *rand.Rand
	dir    string
	// apis holds the folders of the API packages.
	apis []string
	// steps is the script, for the message of a failure.
	steps []string

	hasRole bool
	// isOutOfDate says that the Go has changed since the script ran.
	isOutOfDate bool
}

func newRandomRepository(t *testing.T, random *rand.Rand) *randomRepository {
	r := &randomRepository{t: t, random: random, dir: t.TempDir()}
	check(t, InitModule(r.dir))
	r.write("hack/boilerplate.go.txt", "// Copyright the authors.\n")
	top := r.oneOf("api", "apis", "pkg/apis")
	for i, group := range []string{"shop", "farm"}[:1+random.IntN(2)] {
		r.apis = append(r.apis, top+"/"+group+"/v1")
		r.writeAPI(r.apis[i], group, [][]string{{"Cart", "CartItem", "Policy"}, {"Barn", "Ox", "Policy"}}[i][:1+random.IntN(3)])
	}

	r.makeDeepCopy()
	for _, dir := range []string{r.oneOf("config/crd/bases", "deploy/crds"), "charts/demo/crds"}[:1+random.IntN(2)] {
		r.makeCRDs(dir)
	}
	r.makeRoles()
	if r.oneIn(3) {
		r.makeOpenAPI()
	}
	if r.oneIn(2) {
		r.makeClients(top)
	}
	if r.isOutOfDate = r.oneIn(4); r.isOutOfDate {
		r.steps = append(r.steps, "then a type is added")
		r.write(r.apis[0]+"/late.go", r.oneOf("package v1\n\ntype Late struct{}\n", r.kindSource("Late")))
	}
	return r
}

func (r *randomRepository) oneIn(n int) bool { return r.random.IntN(n) == 0 }

func (r *randomRepository) oneOf(choices ...string) string {
	return choices[r.random.IntN(len(choices))]
}

func (r *randomRepository) write(name, text string) {
	path := filepath.Join(r.dir, name)
	check(r.t, os.MkdirAll(filepath.Dir(path), 0o777))
	check(r.t, os.WriteFile(path, []byte(text), 0o666))
}

func (r *randomRepository) tool(name string, arguments ...string) string {
	r.steps = append(r.steps, name+" "+strings.Join(arguments, " "))
	return run(r.t, r.dir, append([]string{Tool(name)}, arguments...)...)
}

// packages returns the patterns of the first few APIs.
func (r *randomRepository) packages(count int) []string {
	var patterns []string
	for _, dir := range r.apis[:count] {
		patterns = append(patterns, "./"+dir)
	}
	return patterns
}

func (r *randomRepository) writeAPI(dir, group string, kinds []string) {
	r.write(dir+"/doc.go", "// +k8s:deepcopy-gen=package\n// +k8s:openapi-gen=true\n// +groupName="+group+".example.com\npackage v1\n")
	r.write(dir+"/register.go", `package v1

import (
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

var SchemeGroupVersion = schema.GroupVersion{Group: "`+group+`.example.com", Version: "v1"}

var AddToScheme = new(runtime.SchemeBuilder).AddToScheme

func Resource(name string) schema.GroupResource { return SchemeGroupVersion.WithResource(name).GroupResource() }
`)
	for _, kind := range kinds {
		r.write(dir+"/"+strings.ToLower(kind)+".go", r.kindSource(kind))
	}
}

func (r *randomRepository) kindSource(kind string) string {
	fieldType := r.oneOf("int32", "uint8", "[]string", "metav1.Duration", "metav1.ObjectMeta", "*metav1.LabelSelector")
	return strings.NewReplacer("KIND", kind, "FIELD", fieldType, "'", "`").Replace(`package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// KIND is a thing that somebody wants. It has a spec, which says how, and a status, which says how far it has come.
type KIND struct {
	metav1.TypeMeta   'json:",inline"'
	metav1.ObjectMeta 'json:"metadata,omitempty"'
	Spec   KINDSpec   'json:"spec"'
	Status KINDStatus 'json:"status,omitzero"'
}

type KINDSpec struct {
	// Value is what matters.
	Value FIELD 'json:"value,omitzero"'
}

type KINDStatus struct {
	Phase string 'json:"phase,omitempty"'
}

// +kubebuilder:object:root=true
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

type KINDList struct {
	metav1.TypeMeta 'json:",inline"'
	metav1.ListMeta 'json:"metadata,omitempty"'
	Items []KIND    'json:"items"'
}
`)
}

const goHeader = "--go-header-file=hack/boilerplate.go.txt"

func (r *randomRepository) makeDeepCopy() {
	if r.oneIn(2) {
		r.tool("controller-gen", "object:headerFile=hack/boilerplate.go.txt", "paths=./...")
		return
	}
	name := r.oneOf("zz_generated.deepcopy.go", "deepcopy_generated.go", "copy.gen.go")
	r.tool("deepcopy-gen", append([]string{goHeader, "--output-file=" + name}, r.packages(len(r.apis))...)...)
}

// makeCRDs has controller-gen print the CRDs, and then does what a script might.
func (r *randomRepository) makeCRDs(dir string) {
	options := "crd:generateEmbeddedObjectMeta=" + r.oneOf("true", "false") + r.oneOf("", "", ",maxDescLen=0", ",maxDescLen=50")
	printed := r.tool("controller-gen", options, "paths="+strings.Join(r.packages(1+r.random.IntN(len(r.apis))), ";"), "output:stdout")
	if r.oneIn(3) {
		printed = strings.ReplaceAll(printed, "/version: v0.23.0\n", "/version: v0.23.0\n    example.com/owner: platform\n")
	}
	documents := strings.Split("\n"+printed, "\n---\n")[1:]
	if dropped := r.random.IntN(2 * len(documents)); dropped < len(documents) && len(documents) > 1 {
		documents = slices.Delete(documents, dropped, dropped+1)
	}

	pattern := r.oneOf("GROUP_PLURAL.yaml", "GROUP_PLURAL.yaml", "KIND-crd.yaml", "PLURAL.GROUP.json", "all.yaml", "crd-NUMBER.yaml")
	r.steps = append(r.steps, fmt.Sprintf("%d of those CRDs go to %s/%s", len(documents), dir, pattern))
	files := map[string]string{}
	for i, document := range documents {
		var crd struct {
			Spec struct {
				Group string
				Names struct{ Kind, Plural string }
			}
		}
		check(r.t, yaml.Unmarshal([]byte(document), &crd))
		name := strings.NewReplacer("GROUP", crd.Spec.Group, "PLURAL", crd.Spec.Names.Plural,
			"KIND", strings.ToLower(crd.Spec.Names.Kind), "NUMBER", fmt.Sprint(i)).Replace(pattern)
		if files[name] += "---\n" + strings.TrimSuffix(document, "\n") + "\n"; strings.HasSuffix(name, ".json") {
			asJSON, err := yaml.YAMLToJSON([]byte(document))
			check(r.t, err)
			files[name] = string(asJSON)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		r.write(dir+"/"+name, files[name])
	}
}

func controllerSource(name, resource string) string {
	return "package " + name + "\n\n// +kubebuilder:rbac:groups=example.org,resources=" + resource + ",verbs=get;list\n\nfunc Reconcile() {}\n"
}

// makeRoles gives each of up to three controllers a role.
func (r *randomRepository) makeRoles() {
	names := []string{"manager", "agent", "sample"}[:r.random.IntN(4)]
	parent := r.oneOf("internal", "pkg/controllers", "cmd")
	for i, name := range names {
		r.write(parent+"/"+name+"/controller.go", controllerSource(name, name+"things"))
		paths := "paths=./" + parent + "/" + name
		switch r.hasRole = true; {
		case i == 0 && r.oneIn(2):
			r.tool("controller-gen", "rbac:roleName=manager-role", paths)
		case r.oneIn(2):
			r.tool("controller-gen", "rbac:roleName="+name, paths, "output:rbac:dir=deploy/"+name)
		default:
			r.write("deploy/"+name+"-role.yaml", r.tool("controller-gen", "rbac:roleName="+name, paths, "output:stdout"))
		}
	}
}

func (r *randomRepository) makeOpenAPI() {
	dir := cmp.Or(r.oneOf("pkg/openapi", ""), r.apis[0])
	const machinery = "k8s.io/apimachinery/pkg/"
	more := []string{machinery + "apis/meta/v1", machinery + "runtime", machinery + "version", machinery + "api/resource"}
	r.tool("openapi-gen", slices.Concat([]string{
		goHeader, "--output-dir=" + dir, "--output-pkg=" + ModulePath + "/" + dir, "--report-filename=" + os.DevNull,
		"--output-file=" + r.oneOf("zz_generated.openapi.go", "openapi_generated.go"),
	}, r.packages(1), more[:r.random.IntN(len(more)+1)])...)
}

// makeClients writes one clientset for all APIs, or one for each.
func (r *randomRepository) makeClients(top string) {
	clientsets := map[string][]string{r.oneOf("pkg/client", "client-go"): r.apis}
	if len(r.apis) > 1 && r.oneIn(2) {
		clientsets = map[string][]string{"pkg/client/shop": r.apis[:1], "pkg/client/farm": r.apis[1:]}
	}
	hasBuilders, hasListers := r.oneIn(2), r.oneIn(2)
	for _, dir := range slices.Sorted(maps.Keys(clientsets)) {
		var inputs, groups []string
		for _, api := range clientsets[dir] {
			inputs, groups = append(inputs, "./"+api), append(groups, strings.TrimPrefix(api, top+"/"))
		}
		into := func(folder string, arguments ...string) []string {
			return append([]string{goHeader, "--output-dir=" + dir + folder, "--output-pkg=" + ModulePath + "/" + dir + folder}, arguments...)
		}
		client := into("/clientset", "--clientset-name=versioned", "--input-base="+ModulePath+"/"+top, "--input="+strings.Join(groups, ","))
		if hasBuilders {
			r.tool("applyconfiguration-gen", into("/applyconfiguration", inputs...)...)
			client = append(client, "--apply-configuration-package="+ModulePath+"/"+dir+"/applyconfiguration")
		}
		r.tool("client-gen", client...)
		if hasListers {
			r.tool("lister-gen", into("/listers", inputs...)...)
		}
	}
}
