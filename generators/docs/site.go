package docs

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/version"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

// The exported fields here are what templates get, as docs/shipping.md lists them. Their text is Markdown.

// site is all pages.
type site struct {
	Pages []*page

	pass    *gen.Pass
	options options
	// sections holds those of Go types, and ofNode that of each node which has one.
	sections map[*wire.Type]*section
	ofNode   map[*schema.Node]*section
	facts    map[*schema.Node][]fact
}

// page is one group and version.
type page struct {
	APIVersion, File string
	Kinds, Types     []*section

	group, version string
}

// section is a kind, a struct or a named scalar.
type section struct {
	Name, Anchor, Description string
	Underlying, Example       string
	Properties, Values        []entry
	UsedBy, Rules             []string
	Fields                    []field

	page *page
	// declaration is nil for a struct that has no Go type of its own, and version for all but a kind.
	declaration *load.Type
	version     *schema.Version
	// uses are its nodes, of which the schemas may differ.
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
		pass: pass, options: o,
		sections: map[*wire.Type]*section{}, ofNode: map[*schema.Node]*section{}, facts: map[*schema.Node][]fact{},
	}
	for _, crd := range pass.Described() {
		for _, v := range crd.Versions {
			if v.Root != nil && v.Spec().Served && !o.excludes(v.Type.Name) {
				p := s.pageFor(crd.Object.Spec.Group, v.Name)
				p.Kinds = append(p.Kinds, &section{Name: v.Type.Name, page: p, version: v, uses: []*schema.Node{v.Root}})
			}
		}
	}
	slices.SortFunc(s.Pages, func(a, b *page) int {
		return cmp.Or(cmp.Compare(a.group, b.group), version.CompareKubeAwareVersionStrings(b.version, a.version))
	})
	return s
}

func (s *site) pageFor(group, version string) *page {
	if p := s.find(group, version); p != nil {
		return p
	}
	file := notInFileName.ReplaceAllString(group+"_"+version, "-") + ".md"
	s.Pages = append(s.Pages, &page{APIVersion: escape(group + "/" + version), File: file, group: group, version: version})
	return s.Pages[len(s.Pages)-1]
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
	for _, p := range s.Pages {
		for _, kind := range p.Kinds {
			s.ofNode[kind.version.Root] = kind
			s.collect(kind.version.Root, kind)
		}
	}
	var kinds []*section
	for _, p := range s.Pages {
		p.nameSections()
		kinds = append(kinds, p.Kinds...)
	}
	for _, p := range s.Pages {
		for _, section := range slices.Concat(p.Kinds, p.Types) {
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
		case isIdentity(child) || t != nil && (isKubernetes(t) || s.options.excludes(t.Name)):
		case child.Child(schema.Element) != nil:
			s.collect(child, holder)
		case t != nil || len(child.Children) > 0:
			section := s.sectionFor(child, t, holder)
			section.uses = append(section.uses, child)
			s.ofNode[child] = section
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
		added.Name = holder.Name + strings.ToUpper(name[:min(1, len(name))]) + name[min(1, len(name)):]
	} else {
		group, version, _ := t.Package.GroupVersion()
		added.Name, added.page = t.Package.Spell(inGo.Go), cmp.Or(s.find(group, version), holder.page)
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
func isIdentity(n *schema.Node) bool {
	return n.Parent.Parent == nil && slices.Contains([]string{"apiVersion", "kind", "metadata"}, n.Name)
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

var notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)

// nameSections makes the headings differ, so that every site generator derives the same anchor from each.
func (p *page) nameSections() {
	isForeign := func(s *section) int {
		if s.declaration == nil || s.declaration.Package != p.Kinds[0].version.Type.Package {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(p.Types, func(a, b *section) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(isForeign(a), isForeign(b)))
	})
	isTaken := map[string]bool{}
	for _, s := range slices.Concat(p.Kinds, p.Types) {
		plain := s.Name
		for i := 1; s.Anchor == "" || isTaken[s.Anchor]; i++ {
			switch {
			case i == 2 && s.declaration != nil:
				home := s.declaration.Package.Path
				s.Name = fmt.Sprintf("%s (%s/%s)", plain, path.Base(path.Dir(home)), path.Base(home))
			case i > 1:
				s.Name = fmt.Sprintf("%s (%d)", plain, i)
			}
			s.Anchor = strings.ToLower(strings.ReplaceAll(notInAnchor.ReplaceAllString(s.Name, ""), " ", "-"))
		}
		isTaken[s.Anchor] = true
		s.Name = escape(s.Name)
	}
}

func (s *section) linkFrom(p *page) string {
	if s.page == p {
		return fmt.Sprintf("[%s](#%s)", s.Name, s.Anchor)
	}
	return fmt.Sprintf("[%s](%s#%s)", s.Name, s.page.File, s.Anchor)
}
