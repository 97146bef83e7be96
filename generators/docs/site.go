package docs

import (
	"cmp"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/version"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// The exported fields here are what templates get, as docs/reference/reference-pages.md lists them. Their text is Markdown.

// site is all pages.
type site struct {
	Pages []*page
	// HasHeader says that the text of docs-header-file stands above each page, and may hold the title.
	HasHeader bool

	pass    *gen.Pass
	options options
	// listed are the types of docs-types, and listedAt has the entry of each.
	listed   []*load.Type
	listedAt map[*load.Type]token.Position
	// sections holds the section of each Go type, and ofNode the section that a node of a schema links to.
	sections map[*wire.Type]*section
	ofNode   map[*schema.Node]*section
	// collections holds the sections of named lists and maps. The facts about a use of such a type stand at that
	// use, and not in the section.
	collections map[*schema.Node]*section
	facts       map[*schema.Node][]fact
}

// page is one group and version, or a package without a group. With docs-file, it is a part of the one page, and has no File.
type page struct {
	APIVersion, File, Anchor string
	OldAnchors               []string
	Kinds, Types             []*section

	group, version string
	home           *load.Package
}

func (p *page) title() string { return strings.TrimPrefix(p.group+"/"+p.version, "/") }

func (p *page) sections() []*section { return slices.Concat(p.Kinds, p.Types) }

// section is a kind, a struct, or a named scalar, list or map.
type section struct {
	// Heading is the signs that start its heading.
	Heading                   string
	Name, Anchor, Description string
	Underlying, Example       string
	Properties, Values        []entry
	OldAnchors, UsedBy, Rules []string
	Fields                    []field

	page *page
	// declaration is nil for a struct that has no Go type of its own, and version for all but a kind.
	declaration *load.Type
	version     *schema.Version
	// isListed says that it is there for docs-types.
	isListed bool
	// uses are the nodes that have the type. Their schemas may differ.
	uses []*schema.Node
	// shared holds the facts that all uses have, by field.
	shared map[string][]fact
}

type entry struct{ Name, Value string }

type field struct {
	Name, Type, Description string
	Validation              []string
}

var notInFileName = regexp.MustCompile(`[^\w.-]`)

// newSite does only what settles the names of the files.
func newSite(pass *gen.Pass, o options) *site {
	s := &site{
		HasHeader: o.HeaderFile != "", pass: pass, options: o,
		sections: map[*wire.Type]*section{}, ofNode: map[*schema.Node]*section{},
		collections: map[*schema.Node]*section{}, facts: map[*schema.Node][]fact{},
	}
	for _, crd := range pass.Described() {
		for _, v := range crd.Versions {
			if v.Root != nil && v.Spec().Served && !o.excludes(v.Type.Name) && !o.excludes(crd.Object.Spec.Group+"/"+v.Name) {
				p := s.pageOf(v.Type.Package)
				p.Kinds = append(p.Kinds, &section{Name: v.Type.Name, page: p, declaration: v.Type, version: v})
			}
		}
	}
	s.listed = s.listedTypes()
	for _, t := range s.listed {
		s.pageOf(t.Package)
	}
	slices.SortFunc(s.Pages, func(a, b *page) int {
		if (a.group == "") != (b.group == "") {
			return cmp.Compare(b.group, a.group) // a package without a group comes last
		}
		// On one page, the first of two types with one name gets the plain anchor. So the order is that of the other tools.
		if s.isOnePage() {
			return cmp.Or(cmp.Compare(a.group, b.group), cmp.Compare(a.version, b.version))
		}
		return cmp.Or(cmp.Compare(a.group, b.group), version.CompareKubeAwareVersionStrings(b.version, a.version))
	})
	return s
}

func (s *site) isOnePage() bool { return s.options.File != "" }

// sources returns the target's packages that add to the pages.
func (s *site) sources() []string {
	sources := sets.New[string]()
	for _, crd := range s.pass.Described() {
		sources.Insert(crd.Sources()...)
	}
	for _, t := range s.listed {
		if slices.Contains(s.pass.Roots, t.Package) {
			sources.Insert(t.Package.Path)
		}
	}
	return sets.List(sources)
}

// groupAndVersionOf returns the key of a package's page. For a package without a group, the version is the import
// path.
func groupAndVersionOf(pkg *load.Package) (group, version string) {
	if group, version, hasGroup := pkg.GroupVersion(); hasGroup {
		return group, version
	}
	return "", pkg.Path
}

// pageOf adds the page if it is missing.
func (s *site) pageOf(pkg *load.Package) *page {
	group, version := groupAndVersionOf(pkg)
	if p := s.find(group, version); p != nil {
		return p
	}
	p := &page{group: group, version: version, home: pkg}
	p.APIVersion = escape(p.title())
	if !s.isOnePage() {
		p.File = notInFileName.ReplaceAllString(strings.TrimPrefix(group+"_"+version, "_"), "-") + ".md"
	}
	s.Pages = append(s.Pages, p)
	return p
}

func (s *site) find(group, version string) *page {
	for _, p := range s.Pages {
		if p.group == group && p.version == version {
			return p
		}
	}
	return nil
}

func (s *site) fill() {
	var kinds []*section
	for _, p := range s.Pages {
		kinds = append(kinds, p.Kinds...)
	}
	for _, kind := range kinds {
		root := rootOf(kind.version)
		kind.uses, s.ofNode[root] = []*schema.Node{root}, kind
		s.collect(root, kind)
	}
	s.collectListed()
	s.nameAll()
	for _, p := range s.Pages {
		for _, section := range p.sections() {
			s.describe(section)
		}
	}
	parallel.Each(kinds, s.describeKind)
}

// collect gives a section to each type below a node.
func (s *site) collect(n *schema.Node, holder *section) {
	for _, child := range n.Children {
		t := declarationOf(child)
		switch {
		case s.isIdentity(child) || t != nil && (isKubernetes(t) || s.options.excludes(t.Name)):
		case child.Child(schema.Element) != nil:
			if t != nil {
				section := s.sectionFor(child, t, holder)
				section.uses, s.collections[child] = append(section.uses, child), section
			}
			s.collect(child, holder)
		case t != nil || len(child.Children) > 0:
			section := s.sectionFor(child, t, holder)
			section.uses, s.ofNode[child] = append(section.uses, child), section
			s.collect(child, section)
		}
	}
}

// sectionFor puts a type on the page of its own package, or else on the first that uses it.
func (s *site) sectionFor(n *schema.Node, t *load.Type, holder *section) *section {
	inGo := n.TypeDeclaredBy(t)
	if known := s.sections[inGo]; known != nil {
		return known
	}
	added := &section{declaration: t, page: holder.page}
	if t == nil {
		name := fieldOf(n).Name
		_, size := utf8.DecodeRuneInString(name)
		added.Name = holder.Name + strings.ToUpper(name[:size]) + name[size:]
	} else {
		added.Name, added.page = t.Package.Spell(inGo.Go), cmp.Or(s.find(groupAndVersionOf(t.Package)), holder.page)
		s.sections[inGo] = added
	}
	added.page.Types = append(added.page.Types, added)
	return added
}

// fieldOf returns the field that a node is, or is an element of.
func fieldOf(n *schema.Node) *schema.Node {
	for !n.IsProperty() {
		n = n.Parent
	}
	return n
}

// isIdentity reports whether a node is one of the three fields that every kind has.
func (s *site) isIdentity(n *schema.Node) bool {
	return n.Parent.Parent == nil && s.ofNode[n.Parent].version != nil && slices.Contains([]string{"apiVersion", "kind", "metadata"}, n.Name)
}

// declarationOf returns the type that has a struct's fields, or a scalar's constants.
func declarationOf(n *schema.Node) *load.Type {
	if len(n.Types) == 0 {
		return nil
	}
	if i := slices.IndexFunc(n.Types, func(t *load.Type) bool { return !t.IsAlias() }); i >= 0 && len(n.Children) == 0 {
		return n.Types[i]
	}
	return n.Types[len(n.Types)-1]
}

func isKubernetes(t *load.Type) bool {
	return slices.ContainsFunc([]string{"api", "apimachinery", "apiextensions-api", "apiextensions-apiserver", "client-go"}, func(module string) bool {
		return strings.HasPrefix(t.Package.Path, "k8s.io/"+module+"/")
	})
}
