package vet_test

import (
	"testing"

	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
)

// stubs has the few names that vet goes by, so that no real dependency is compiled.
func stubs() fixture.Files {
	const status = `Status Part 'json:"status"'`
	return fixture.Files{
		"go.mod": `module example.com/demo
go 1.26
require k8s.io/apimachinery v0.37.0
replace k8s.io/apimachinery => ./stub
`,
		"stub/go.mod": "module k8s.io/apimachinery\n",
		"stub/pkg/apis/meta/v1/types.go": `package v1
type TypeMeta struct{}
func (*TypeMeta) GetObjectKind() {}
type ObjectMeta struct{}
type UpdateOptions struct{}
type PatchOptions struct{}
`,
		"api/v1/types.go": fixture.API("demo.example.com",
			fixture.Kind("Cart", "+kubebuilder:subresource:status", `Spec Part 'json:"spec"'`, status),
			fixture.Kind("Barn", "", status),
			`type Part struct{ Size int32 'json:"size"' }`,
		),
		"controller/client.go": `package controller
import (
	api "example.com/demo/api/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// +kubebuilder:rbac:groups=demo.example.com,resources=carts;barns,verbs=update;patch
// +kubebuilder:rbac:groups=demo.example.com,resources=carts/status,verbs=update

type (
	Cart = api.Cart
	Barn = api.Barn
)
var carts interface {
	Update(ctx any, object *Cart, options metav1.UpdateOptions) (*Cart, error)
	UpdateStatus(ctx any, object *Cart, options metav1.UpdateOptions) (*Cart, error)
	Patch(ctx any, name, kind string, data []byte, options metav1.PatchOptions, subresources ...string) (*Cart, error)
}
var barns interface {
	Update(ctx any, object *Barn, options metav1.UpdateOptions) (*Barn, error)
}
var (
	update metav1.UpdateOptions
	patch  metav1.PatchOptions
	keep   func(*Cart)
	keepPart func(*api.Part)
)
func grow(part *api.Part) { part.Size++ }
func growAndKeep(part *api.Part) { part.Size++; keepPart(part) }
func growForever(part *api.Part) { part.Size++; growForever(part) }
`,
	}
}

func TestWrites(t *testing.T) {
	const (
		setSpec           = "cart.Spec.Size = 1\n"
		setStatus         = "cart.Status.Size = 1\n"
		update            = "carts.Update(nil, cart, update)\n"
		updateStatus      = "carts.UpdateStatus(nil, cart, update)\n"
		keepAnswer        = "cart, _ = " + update
		updateStatusOfGot = "carts.UpdateStatus(nil, got, update)\n"
		save, restore     = "old := cart.Status\n", "cart.Status = old\n"
		patchStatus       = `carts.Patch(nil, "a", "", []byte('{"status":{}}'), patch`
	)
	cases := map[string]struct{ body, want string }{
		"statusByUpdate":     {setStatus + update, "dropped-status"},
		"specByUpdateStatus": {setSpec + updateStatus, "dropped-spec"},
		"bothWritten":        {setSpec + setStatus + update + updateStatus, ""},
		"setAfterwards":      {update + setStatus, ""},
		"otherBranch":        {"if barn == nil {\n" + setStatus + "return\n}\n" + update, ""},
		"handedOn":           {setStatus + update + "keep(cart)", ""},
		"noSubresource":      {"barn.Status.Size = 1\nbarns.Update(nil, barn, update)", ""},
		"silenced":           {setStatus + "// +crdsmith:ignore=dropped-status\n" + update, ""},
		"patchOfMain":        {patchStatus + ")", "status-patch"},
		"pointer":            {"status := &cart.Status\nstatus.Size = 1\n" + update, "dropped-status"},
		"pointerToField":     {"size := &cart.Status.Size\n*size++\n" + update, "dropped-status"},
		"pointerOfPointer":   {"status := &cart.Status\nsize := &status.Size\n*size = 1\n" + update, "dropped-status"},
		"pointerOnlyRead":    {"status := &cart.Status\nprintln(status.Size)\n" + update, ""},
		"pointerHandedOn":    {"status := &cart.Status\nstatus.Size = 1\n" + update + "keepPart(status)", ""},
		"pointerReassigned":  {"status := &cart.Status\nstatus = &barn.Status\nstatus.Size = 1\n" + update, ""},
		"pointerOutlived":    {"status := &cart.Status\ncart = &Cart{}\nstatus.Size = 1\n" + update, ""},
		"copyOfStatus":       {"status := cart.Status\nstatus.Size = 1\n" + update, ""},
		"helperEdits":        {"grow(&cart.Status)\n" + update, "dropped-status"},
		"helperHandsOn":      {"growAndKeep(&cart.Status)\n" + update, ""},
		"helperRecurses":     {"growForever(&cart.Status)\n" + update, ""},
		"answerKept":         {setStatus + keepAnswer + updateStatus, "overwritten-status"},
		"answerRenamed":      {setStatus + "got, _ := " + update + updateStatusOfGot, "overwritten-status"},
		"setAfterAnswer":     {keepAnswer + setStatus + updateStatus, ""},
		"setAgain":           {setStatus + keepAnswer + setStatus + updateStatus, ""},
		"savedAndRestored":   {setStatus + save + keepAnswer + restore + updateStatus, ""},
		"storedFirst":        {setStatus + updateStatus + keepAnswer + updateStatus, ""},
		"verbNotGranted":     {patchStatus + `, "status")`, "missing-rbac"},
	}
	files := stubs()
	for name, c := range cases {
		function := "func " + name + "(cart *Cart, barn *Barn) {\n" + c.body + "\n}"
		files["controller/"+name+".go"] = "package controller\n" + function
	}
	dir := fixture.Module(t, files)
	found, err := project.Vet(t.Context(), fixture.Request(t, dir), dir, nil)
	testmodule.Check(t, err)
	for name, c := range cases {
		testmodule.Equal(t, name, fixture.RulesIn(found.Findings, name+".go"), c.want)
	}
	if t.Failed() {
		t.Log(found.Findings)
	}
}
