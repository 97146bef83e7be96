// Package model resolves a loaded program into what rules and generators need:
// every kind, path and method, settled once for the CRD, the clients and the roles.
//
// It refuses input that it cannot resolve, and otherwise only records facts. Where
// two markers disagree, it keeps what the replaced tool would have done, and a
// rule of package lint says so.
//
// Build goes through these steps: which types a scheme has to know (registration.go), what the
// roles grant (roles.go), which webhooks the kinds have (webhooks.go), which kinds get a client
// (selection.go) and with which methods (methods.go), the folders and names of the clientset
// (clientset.go), and last the apply configurations (apply.go).
//
// A model may be that of only some groups of a run. claims.go says when several such models add up to
// the same clientset as one model of all groups, and index.go has what is kept of each.
package model

import (
	"slices"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// Model is not changed after Build.
type Model struct {
	Program *load.Program
	*schema.Set
	Registrations []*Registration
	Grants        []Grant
	Webhooks      []Webhook
	// Kinds are the kinds that get a client, whether or not this run writes the client.
	Kinds []*Kind
	// Unservable are the types that ask for a client and cannot have one.
	Unservable []*load.Type
	// Clientset is nil unless it was asked for and some kind has a client.
	Clientset *Clientset
	// Claims are what the clients take for granted of the packages that the model lacks.
	Claims Claims
}

// Clients is what shapes the client family, besides the program.
type Clients struct {
	// Wanted asks for the Clientset.
	Wanted   bool
	Options  ClientOptions
	Layout   Layout
	ClientGo ClientGo
	Reserved Reserved
	// Declared holds the names that hand-written files declare, by folder.
	Declared map[string]map[string]bool
	// Generated holds the output folders that this run writes or an earlier one has.
	Generated []string
	// Recorded holds the packages that no pattern matches, and that have clients already.
	Recorded []string
	// MarkedModules is Claims.MarkedModules of the whole run, if the program is only a part of the run.
	MarkedModules []string
}

// Setup returns the part that generators need.
func (c Clients) Setup() Setup {
	return Setup{Layout: c.Layout, ClientGo: c.ClientGo, Protobuf: c.Options.PrefersProtobuf, Declared: c.Declared}
}

func (c Clients) hasApply() bool { return slices.Contains(c.Generated, c.Layout.Apply.Dir) }

// Build returns the model of a program.
func Build(prog *load.Program, schemas *schema.Set, clients Clients, report *diag.List) *Model {
	b := builder{prog: prog, types: schemas.Types, coverage: schemas.Coverage, clients: clients, report: report, versions: map[*load.Type]*schema.Version{}}
	for _, crd := range schemas.CRDs {
		for _, version := range crd.Versions {
			if b.versions[version.Type] == nil {
				b.versions[version.Type] = version
			}
		}
	}
	m := &Model{Program: prog, Set: schemas}
	b.claims = &m.Claims
	m.Registrations = b.registrations()
	m.Grants = b.grants(schemas.CRDs)
	m.Webhooks = b.webhooks(schemas.CRDs)
	m.Kinds, m.Unservable = b.clientKinds()
	if clients.Wanted {
		// A package of shared types claims names even if no kind is beside it.
		if cs := b.clientset(m.Kinds); len(m.Kinds) > 0 {
			m.Clientset = cs
		}
	}
	return m
}

type builder struct {
	prog     *load.Program
	types    *wire.Set
	coverage schema.Coverage
	clients  Clients
	report   *diag.List
	claims   *Claims
	versions map[*load.Type]*schema.Version
}
