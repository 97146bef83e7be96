package model

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/schema"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

// Kind is one version of a kind that has a client.
type Kind struct {
	GroupVersion *GroupVersion
	// Name, Plural and PrivatePlural are Go names, such as Widget, Widgets and widgets.
	Name, Plural, PrivatePlural string
	Lister, Informer            Stem
	// File is the base of its files' names.
	File string
	// Resource is the plural in URLs.
	Resource   string
	Namespaced bool
	// CRD is nil for a kind that another API server serves.
	CRD *schema.Version
	// HasStatus says that status is written through its subresource.
	HasStatus bool
	Rollout   bool

	Methods []Method
	// Listable and Appliable choose the generic client that it embeds.
	Listable, Appliable    bool
	HasList, PointerItems  bool
	HasLister, HasInformer bool
	HandWritten            HandWritten

	source *load.Type
}

// HandWritten says which expansion interfaces the user declares.
type HandWritten struct {
	Expansion, ListerExpansion, NamespaceListerExpansion bool
}

// Source is what the kind's generated files name as their source.
func (k *Kind) Source() string {
	if k.CRD == nil {
		return k.GroupVersion.Package
	}
	return k.GroupVersion.Package + " " + k.CRD.CRD.Object.Name
}

// SchemaName is the kind's name in the merge schema, as OpenAPI spells Go types.
func (k *Kind) SchemaName() string {
	parts := strings.Split(k.GroupVersion.Package, "/")
	domain := strings.Split(parts[0], ".")
	slices.Reverse(domain)
	return strings.Join(slices.Concat(domain, parts[1:], []string{k.Name}), ".")
}

// clientKinds returns the marked kinds, or else every CRD kind. Packages that
// only stay in the clientset are judged one by one.
func (b *builder) clientKinds() []*Kind {
	isMarked := func(t *load.Type) bool { return t.Markers.Has(vocab.Genclient, vocab.ResourceName) }
	hasMarked := func(p *load.Package) bool { return slices.ContainsFunc(p.Types, isMarked) }
	runHasMarked := slices.ContainsFunc(b.prog.Roots, func(p *load.Package) bool { return p.InRun() && hasMarked(p) })
	var kinds []*Kind
	for _, p := range b.prog.Roots {
		if !p.Checked() || p.Markers.Tag(vocab.ClientGen) == "false" || schema.IsInternalVersion(p) || p.Name == "main" {
			continue
		}
		onlyMarked := hasMarked(p) || runHasMarked && p.InRun()
		for _, t := range p.Types {
			isImplied := !onlyMarked && b.versions[t] != nil && isObject(t)
			if t.Markers.Has(vocab.Genclient) || t.Markers.Has(vocab.ResourceName) && b.versions[t] != nil || isImplied {
				if k := b.kind(t); k != nil {
					kinds = append(kinds, k)
				}
			}
		}
	}
	return kinds
}

// isObject reports whether t has or gets DeepCopyObject.
func isObject(t *load.Type) bool {
	isRoot, _ := load.Value[bool](t.Markers, vocab.ObjectRoot)
	return isRoot || t.Markers.Has(vocab.ResourceName) || t.Package.Declared[t.Name+".DeepCopyObject"] || t.Spec.Assign.IsValid() ||
		slices.ContainsFunc(t.Markers.All(vocab.DeepcopyInterfaces), func(m *load.Marker) bool { return strings.Contains(m.Text, "runtime.Object") })
}

// warn reports about the user's own packages in the run only.
func (b *builder) warn(t *load.Type, finding diag.Diagnostic) {
	if t.Package.Owned && t.Package.InRun() {
		b.report.Add(finding)
	}
}

func (b *builder) kind(t *load.Type) *Kind {
	tags, ok := b.clientTags(t)
	if !ok {
		return nil
	}
	if !load.HasMethod(t.Go(), "GetResourceVersion") || !t.Spec.Name.IsExported() {
		b.warn(t, diag.New(diag.MisplacedMarker, cmp.Or(t.Markers.First(vocab.Genclient), &load.Marker{Pos: t.Pos}).Pos,
			"%s gets no client, because it is not an exported struct that embeds metav1.ObjectMeta; change the type or remove +genclient", t.Name))
		return nil
	}
	k := &Kind{Name: t.Name, Plural: goPlural(t.Name, b.config.PluralExceptions), CRD: b.versions[t], source: t}
	if k.PrivatePlural = lowerFirst(k.Plural); slices.Contains(takenInClients, k.PrivatePlural) || types.Universe.Lookup(k.PrivatePlural) != nil {
		k.PrivatePlural += "Client"
	}
	k.Rollout = t.Markers.Has(vocab.RolloutName)
	k.HasStatus = k.Rollout || k.CRD != nil && k.CRD.HasStatus()
	b.locate(k, tags)
	b.findList(k, tags)
	b.chooseMethods(k, tags)
	k.HasLister = k.Has("List") && k.Has("Get") && t.Package.Markers.Tag(vocab.ListerGen) != "false"
	k.HasInformer = k.HasLister && k.Has("Watch") && t.Package.Markers.Tag(vocab.InformerGen) != "false"
	b.compareWithCRD(k, tags)
	return k
}

// takenInClients are the receiver, imports and keywords that a plural can collide with.
var takenInClients = []string{"c", "errors", "types", "time", "watch", "context", "scheme", "rest", "http", "apply", "type", "func", "map", "interface"}

// locate settles the kind's URL.
func (b *builder) locate(k *Kind, tags clientTags) {
	k.Resource, k.Namespaced = strings.ToLower(k.Plural), !tags.NonNamespaced
	if named := k.source.Markers.Tag(vocab.ClientResource); named != "" {
		k.Resource = named
	}
	if k.CRD == nil {
		return
	}
	spec := k.CRD.CRD.Object.Spec
	hasPath := slices.ContainsFunc(k.CRD.CRD.Markers(), func(m *load.Marker) bool { return schema.Names(m)["path"] != "" })
	if hasPath || !tags.GenerateClient || k.source.Markers.Has(vocab.ResourceName) {
		k.Resource = spec.Names.Plural
	}
	if !tags.GenerateClient {
		k.Namespaced = k.CRD.CRD.Namespaced()
	}
}

func (b *builder) findList(k *Kind, tags clientTags) {
	t := k.source
	list := t.Package.Type(t.Name + "List")
	isOwn := t.Markers.Has(vocab.ResourceName)
	k.HasList = list != nil || t.Package.Declared[t.Name+"List"] || isOwn
	if !k.HasList && tags.allows("list") {
		b.warn(t, diag.New(diag.Unregistered, t.Pos, "the client of %s has no List, Watch or informer, because there is no type %sList; declare it, or mark the kind +crdsmith:resource", t.Name, t.Name))
	}
	for _, needed := range []*load.Type{t, list} {
		if needed != nil && !isOwn && !isObject(needed) {
			b.warn(t, diag.New(diag.Unregistered, needed.Pos, "%s gets no DeepCopyObject, so its client will not compile; mark it +kubebuilder:object:root=true", needed.Name))
		}
	}
	if list != nil {
		items, _, _ := types.LookupFieldOrMethod(list.Go(), true, nil, "Items")
		if items == nil {
			b.warn(t, diag.New(diag.Unregistered, list.Pos, "the client of %s has no List, Watch or informer, because %s has no field Items; add it", t.Name, list.Name))
			k.HasList = false
		} else if slice, ok := items.Type().Underlying().(*types.Slice); ok {
			_, k.PointerItems = slice.Elem().(*types.Pointer)
		}
	}
}

// compareWithCRD reports where upstream's signatures, which are kept, do not
// match what the server serves.
func (b *builder) compareWithCRD(k *Kind, tags clientTags) {
	if k.CRD == nil {
		return
	}
	t, spec := k.source, k.CRD.CRD.Object.Spec
	own := cmp.Or(t.Markers.First(vocab.ResourceName), &load.Marker{})
	mismatch := func(argument, markerName, format string, args ...any) {
		at := cmp.Or(t.Markers.First(markerName), t.Markers.First(vocab.Genclient))
		if schema.Names(own)[argument] != "" && at.Name == markerName {
			b.report.Addf(diag.Contradiction, own.Pos, "%s contradicts %s at %s; keep one", own.Text, at.Text, diag.Nearby(own.Pos, at.Pos))
			return
		}
		b.warn(t, diag.New(diag.ClientMismatch, at.Pos, format, args...))
	}
	const nonNamespaced = vocab.Genclient + ":nonNamespaced"
	switch isCluster := !k.CRD.CRD.Namespaced(); {
	case tags.NonNamespaced && !isCluster:
		mismatch("scope", nonNamespaced, "%s is marked nonNamespaced but its CRD's scope is Namespaced; add +kubebuilder:resource:scope=Cluster, or remove this line", t.Name)
	case k.Namespaced && isCluster:
		mismatch("", "", "the client of %s is namespaced but its CRD's scope is Cluster, so it works only with an empty namespace; add +%s", t.Name, nonNamespaced)
	}
	if named := t.Markers.Tag(vocab.ClientResource); k.Resource != spec.Names.Plural {
		mismatch("path", vocab.ClientResource, "the client of %s calls /%s but its CRD serves /%s; add +kubebuilder:resource:path=%s", t.Name, k.Resource, spec.Names.Plural, spec.Names.Plural)
	} else if named != "" && named != k.Resource {
		mismatch("path", vocab.ClientResource, "+resourceName=%s has no effect, because the CRD's plural %s decides the URL; remove it", named, k.Resource)
	}
	if k.Has("UpdateStatus") && !k.HasStatus {
		mismatch("", "", "the client of %s has UpdateStatus but its CRD has no status subresource, so that call gives 404; add +%s or +genclient:noStatus", t.Name, vocab.StatusSubresource)
	}
	if k.CRD.Scale == nil && k.CRD.Root != nil && slices.ContainsFunc(k.Methods, func(m Method) bool { return m.Subresource == "scale" }) {
		mismatch("", vocab.Genclient+":method", "the client of %s has scale methods but its CRD has no scale subresource, so they give 404; add +%s", t.Name, vocab.ScaleSubresource)
	}
}
