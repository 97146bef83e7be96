package model

import (
	"go/token"
	"slices"
	"strings"

	"golang.org/x/mod/module"
	"k8s.io/code-generator/cmd/client-gen/generators/util"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/suggest"
	"github.com/crdsmith/crdsmith/internal/vocab"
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

var standardVerbs = []Verb{Create, Update, UpdateStatus, Delete, DeleteWithResult, DeleteCollection, Get, List, Watch, Patch, Apply, ApplyStatus}

// TypeName names a Go type.
type TypeName struct {
	Package, Name string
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
	// HasRealBody and HasFakeBody say that the user has written it.
	HasRealBody, HasFakeBody bool

	marker *load.Marker
}

// Has reports whether the client has a method of that name.
func (k *Kind) Has(method string) bool {
	return slices.ContainsFunc(k.Methods, func(m Method) bool { return m.Name == method })
}

type clientTags struct {
	util.Tags
	// only is empty if every verb is allowed.
	only, skip []string
	methods    []Method
}

func (t clientTags) allows(verb Verb) bool {
	isStatus := verb == UpdateStatus || verb == ApplyStatus
	return !t.NoVerbs && (!isStatus || !t.NoStatus) && !slices.Contains(t.skip, string(verb)) && (len(t.only) == 0 || slices.Contains(t.only, string(verb)))
}

// clientTags parses line by line, so that an error has a position.
func (b *builder) clientTags(t *load.Type) (tags clientTags, ok bool) {
	for _, m := range t.Markers {
		if !strings.HasPrefix(m.Name, vocab.Genclient) {
			continue
		}
		line, err := util.ParseClientGenTags([]string{m.Text})
		if err != nil {
			b.report.Addf(diag.MarkerSyntax, m.Pos, "cannot read %s: %v; see crdsmith markers %s", m.Text, err, m.Name)
			return tags, false
		}
		tags.GenerateClient = tags.GenerateClient || line.GenerateClient
		tags.NonNamespaced = tags.NonNamespaced || line.NonNamespaced
		tags.NoStatus = tags.NoStatus || line.NoStatus
		tags.NoVerbs = tags.NoVerbs || line.NoVerbs
		switch strings.TrimPrefix(m.Name, vocab.Genclient+":") {
		case "readonly":
			tags.only = append(tags.only, util.ReadonlyVerbs...)
		case "onlyVerbs":
			tags.only = append(tags.only, b.verbsOf(t, m)...)
		case "skipVerbs":
			tags.skip = append(tags.skip, b.verbsOf(t, m)...)
		}
		for _, extension := range line.Extensions {
			method := Method{
				Name: extension.VerbName, Verb: Verb(extension.VerbType), Subresource: extension.SubResourcePath, marker: m,
				Input: typeNamed(t, extension.InputTypeOverride), Result: typeNamed(t, extension.ResultTypeOverride),
			}
			if problem := checkDeclared(t, method, tags.methods); problem != "" {
				b.report.Addf(diag.MarkerSyntax, m.Pos, "cannot read %s: %s", m.Text, problem)
				return tags, false
			}
			tags.methods = append(tags.methods, method)
		}
	}
	return tags, true
}

func (b *builder) verbsOf(t *load.Type, m *load.Marker) []string {
	known := make([]string, len(standardVerbs))
	for i, verb := range standardVerbs {
		known[i] = string(verb)
	}
	verbs := strings.Split(load.Markers{m}.Tag(m.Name), ",")
	for _, verb := range verbs {
		if !slices.Contains(known, verb) {
			b.warn(t, diag.New(diag.UnknownMarker, m.Pos, "unknown verb %q in +%s has no effect; %s", verb, m.Name, suggest.Hint(verb, known)))
		}
	}
	return verbs
}

func typeNamed(kind *load.Type, name string) TypeName {
	if name == "" {
		name = kind.Name
	}
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		return TypeName{name[:dot], name[dot+1:]}
	}
	return TypeName{kind.Package.Path, name}
}

func checkDeclared(kind *load.Type, m Method, earlier []Method) string {
	switch {
	case !token.IsIdentifier(m.Name):
		return "the method's name is not a Go name; write one such as GetScale"
	case slices.ContainsFunc(earlier, func(other Method) bool { return other.Name == m.Name }):
		return "the method is declared twice; keep one"
	case !slices.Contains([]Verb{Get, List, Create, Update, Patch, Apply}, m.Verb):
		return "unknown verb; " + suggest.Hint(string(m.Verb), []string{"get", "list", "create", "update", "patch", "apply"})
	}
	for _, name := range []TypeName{m.Input, m.Result} {
		if !token.IsIdentifier(name.Name) || module.CheckImportPath(name.Package) != nil || name.Package == kind.Package.Path && !kind.Package.Declared[name.Name] {
			return "there is no type " + name.Name + "; write one of this package, or a full name such as k8s.io/api/autoscaling/v1.Scale"
		}
	}
	return ""
}

func (b *builder) chooseMethods(k *Kind, tags clientTags) {
	t := k.source
	self := TypeName{t.Package.Path, t.Name}
	// code-generator goes by the Go field's name, whatever the CRD says.
	hasStatus := k.HasStatus || tags.GenerateClient && slices.ContainsFunc(b.prog.Struct(t).Fields, func(f *load.Field) bool { return f.Name == "Status" })
	canApply := b.around.HasApply && t.Package.Markers.Tag(vocab.ApplyGen) != "false" && b.prog.Struct(t).Embeds("ObjectMeta") != nil
	isPossible := map[Verb]bool{
		UpdateStatus: hasStatus, ApplyStatus: hasStatus && canApply, Apply: canApply,
		List: k.HasList, Watch: k.HasList, DeleteCollection: k.HasList, DeleteWithResult: b.around.ClientGo.DeleteWithResult,
	}
	allows := func(verbs ...Verb) bool {
		return !slices.ContainsFunc(verbs, func(verb Verb) bool {
			possible, depends := isPossible[verb]
			return depends && !possible || !tags.allows(verb)
		})
	}
	var declared []Method
	if !tags.NoVerbs {
		declared = slices.DeleteFunc(tags.methods, func(m Method) bool { return m.Verb == Apply && !canApply })
	}
	add := func(wanted bool, m Method) {
		if m.Name == "" {
			m.Name = upperFirst(string(m.Verb))
		}
		if wanted && !slices.ContainsFunc(declared, func(other Method) bool { return other.Name == m.Name }) {
			k.Methods = append(k.Methods, m)
		}
	}
	for _, verb := range standardVerbs {
		add(allows(verb), Method{Verb: verb, Input: self, Result: self, Standard: true})
	}
	k.Methods = append(k.Methods, declared...)
	k.Listable = allows(List) || allows(DeleteCollection)
	k.Appliable = allows(Apply) || allows(ApplyStatus)
	if !b.config.Additions {
		return
	}
	hasScale := k.CRD != nil && k.CRD.Scale != nil
	add(k.HasStatus && allows(UpdateStatus, Patch), Method{Verb: PatchStatus, Result: self, Added: true})
	add(k.HasStatus && allows(UpdateStatus, Create), Method{Verb: CreateWithStatus, Input: self, Result: self, Added: true})
	add(k.HasStatus && allows(UpdateStatus, Get), Method{Verb: MutateStatus, Result: self, Added: true})
	add(hasScale && allows(Get), Method{Name: "GetScale", Verb: Get, Subresource: "scale", Result: Scale, Added: true})
	add(hasScale && allows(Update), Method{Name: "UpdateScale", Verb: Update, Subresource: "scale", Input: Scale, Result: Scale, Added: true})
	add(hasScale && allows(Patch), Method{Verb: SetReplicas, Subresource: "scale", Result: Scale, Added: true})
	add(allows(Apply, Get, Patch), Method{Verb: UpgradeManagedFields, Result: self, Added: true})
}

// NeedsHelpers reports whether the kind's methods call the shipped clientutil.
func (k *Kind) NeedsHelpers() bool {
	return k.Rollout || slices.ContainsFunc(k.Methods, func(m Method) bool { return m.Added || m.Input == Scale })
}
