package model

import (
	"cmp"
	"go/token"
	"slices"

	"golang.org/x/mod/module"

	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Verb is the shape of a method: its signature and its request.
type Verb string

// The verbs of +genclient tags, then those of the methods that crdsmith adds.
const (
	Create           Verb = "create"
	Update           Verb = "update"
	UpdateStatus     Verb = "updateStatus"
	Delete           Verb = "delete"
	DeleteWithResult Verb = "deleteWithResult"
	DeleteCollection Verb = "deleteCollection"
	Get              Verb = "get"
	List             Verb = "list"
	Watch            Verb = "watch"
	Patch            Verb = "patch"
	Apply            Verb = "apply"
	ApplyStatus      Verb = "applyStatus"

	PatchStatus          Verb = "patchStatus"
	CreateWithStatus     Verb = "createWithStatus"
	MutateStatus         Verb = "mutateStatus"
	SetReplicas          Verb = "setReplicas"
	UpgradeManagedFields Verb = "upgradeManagedFields"
)

// StandardVerbs are the verbs of client-go's generic client.
var StandardVerbs = []Verb{
	Create, Update, UpdateStatus, Delete, DeleteWithResult, DeleteCollection, Get, List, Watch, Patch, Apply, ApplyStatus,
}

// TypeName names a Go type.
type TypeName struct {
	Package, Name string
}

// IsWellFormed reports whether the name could be imported.
func (n TypeName) IsWellFormed() bool {
	return token.IsIdentifier(n.Name) && module.CheckImportPath(n.Package) == nil
}

// Scale is the type of the scale subresource.
var Scale = TypeName{"k8s.io/api/autoscaling/v1", "Scale"}

// Method is one method of a typed client.
type Method struct {
	Name        string
	Verb        Verb
	Subresource string
	// Input is the type that is sent, an apply configuration for Apply verbs.
	Input, Result TypeName
	// Standard methods come from client-go's generic client, and Added ones
	// from crdsmith. The others are declared with +genclient:method.
	Standard, Added bool

	marker *load.Marker
}

// Has reports whether the client has a method of that name.
func (k *Kind) Has(method string) bool {
	return slices.ContainsFunc(k.Methods, func(m Method) bool { return m.Name == method })
}

// methodChoice decides which methods one client has.
type methodChoice struct {
	kind *Kind
	tags clientTags
	// impossible holds the verbs that the type or client-go cannot support.
	impossible map[Verb]bool
	// declared are the methods of +genclient:method, which replace others of their name.
	declared []Method
}

func (b *builder) chooseMethods(k *Kind, tags clientTags) {
	c := methodChoice{kind: k, tags: tags, impossible: b.impossibleVerbs(k, tags)}
	for _, m := range tags.methods {
		lacksConfiguration := m.Verb == Apply && c.impossible[Apply]
		if !tags.NoVerbs && !lacksConfiguration {
			c.declared = append(c.declared, m)
		}
	}
	self := TypeName{k.Type.Package.Path, k.Name}
	for _, verb := range StandardVerbs {
		c.add(Method{Verb: verb, Input: self, Result: self, Standard: true}, verb)
	}
	k.Methods = append(k.Methods, c.declared...)
	k.Listable = c.allows(List) || c.allows(DeleteCollection)
	k.Appliable = c.allows(Apply) || c.allows(ApplyStatus)
	if b.clients.Options.Additions {
		c.addOwn(self)
	}
}

func (b *builder) impossibleVerbs(k *Kind, tags clientTags) map[Verb]bool {
	declaration := b.types.Declared(k.Type)
	// code-generator goes by the Go field's name, whatever the CRD says.
	hasStatus := k.HasStatus || tags.GenerateClient && declaration.Field("Status") != nil
	canApply := b.clients.hasApply() &&
		!k.Type.Package.Markers.TurnsOff(markers.ApplyGen) &&
		declaration.Embeds("ObjectMeta")
	return map[Verb]bool{
		UpdateStatus:     !hasStatus,
		Apply:            !canApply,
		ApplyStatus:      !hasStatus || !canApply,
		List:             !k.HasList,
		Watch:            !k.HasList,
		DeleteCollection: !k.HasList,
		DeleteWithResult: !b.clients.ClientGo.DeleteWithResult,
	}
}

func (c methodChoice) allows(verb Verb) bool { return !c.impossible[verb] && c.tags.allows(verb) }

// add adds a method if the client has every verb that it is built on.
func (c methodChoice) add(m Method, builtOn ...Verb) {
	for _, verb := range builtOn {
		if !c.allows(verb) {
			return
		}
	}
	m.Name = cmp.Or(m.Name, upperFirst(string(m.Verb)))
	isReplaced := slices.ContainsFunc(c.declared, func(other Method) bool { return other.Name == m.Name })
	if !isReplaced {
		c.kind.Methods = append(c.kind.Methods, m)
	}
}

// addOwn adds the methods that code-generator's clients lack.
func (c methodChoice) addOwn(self TypeName) {
	if c.kind.HasStatus {
		c.add(Method{Verb: PatchStatus, Result: self, Added: true}, UpdateStatus, Patch)
		c.add(Method{Verb: CreateWithStatus, Input: self, Result: self, Added: true}, UpdateStatus, Create)
		c.add(Method{Verb: MutateStatus, Result: self, Added: true}, UpdateStatus, Get)
	}
	if served := c.kind.Served; served != nil && served.Scale != nil {
		c.add(Method{Name: "GetScale", Verb: Get, Subresource: "scale", Result: Scale, Added: true}, Get)
		c.add(Method{
			Name: "UpdateScale", Verb: Update, Subresource: "scale", Input: Scale, Result: Scale, Added: true,
		}, Update)
		c.add(Method{Verb: SetReplicas, Subresource: "scale", Result: Scale, Added: true}, Patch)
	}
	c.add(Method{Verb: UpgradeManagedFields, Result: self, Added: true}, Apply, Get, Patch)
}
