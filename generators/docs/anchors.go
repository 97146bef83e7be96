package docs

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/api/wire"
	"github.com/crdsmith/crdsmith/internal/source/load"
)

var notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)

// anchorOf returns the anchor that site generators derive from a heading.
func anchorOf(heading string) string {
	return strings.ToLower(strings.ReplaceAll(notInAnchor.ReplaceAllString(heading, ""), " ", "-"))
}

// anchors is the set of anchors that one file has.
type anchors map[string]bool

// nameAll sorts and names the sections of every page.
func (s *site) nameAll() {
	taken := anchors{"api-reference": true, "packages": true}
	for _, p := range s.Pages {
		p.Anchor = anchorOf(p.title())
		taken[p.Anchor] = true
	}
	for _, p := range s.Pages {
		if !s.isOnePage() {
			taken = anchors{}
		}
		p.sortTypes()
		for _, section := range p.sections() {
			taken.name(section)
		}
	}
	if s.isOnePage() {
		s.addOldAnchors(taken)
	}
}

// sortTypes sorts by name, after the docs-types structs that no field uses. Of two types with one name, the one
// from the page's own package comes first.
func (p *page) sortTypes() {
	rank := func(isFirst bool) int {
		if isFirst {
			return 0
		}
		return 1
	}
	isOwn := func(s *section) bool { return s.declaration != nil && s.declaration.Package == p.home }
	isTop := func(s *section) bool { return s.isListed && len(s.uses) == 1 }
	slices.SortStableFunc(p.Types, func(a, b *section) int {
		return cmp.Or(rank(isTop(a))-rank(isTop(b)), cmp.Compare(a.Name, b.Name), rank(isOwn(a))-rank(isOwn(b)))
	})
}

// name makes a heading differ from the others, so that every site generator derives the same anchor from it.
func (taken anchors) name(s *section) {
	plain := s.Name
	for i := 1; s.Anchor == "" || taken[s.Anchor]; i++ {
		switch {
		case i == 2 && s.declaration != nil:
			home := s.declaration.Package.Path
			s.Name = fmt.Sprintf("%s (%s/%s)", plain, path.Base(path.Dir(home)), path.Base(home))
		case i > 1:
			s.Name = fmt.Sprintf("%s (%d)", plain, i)
		}
		s.Anchor = anchorOf(s.Name)
	}
	taken[s.Anchor] = true
	s.Name = escape(s.Name)
}

// plainAnchor matches what can stand in an id as it is.
var plainAnchor = regexp.MustCompile(`^[\pL\pN_./-]+$`)

// addOldAnchors keeps the links into a page that another tool has written. For the type Widget of demo.example.com/v1:
//
//	crd-ref-docs                  #widget, and #widget-1 for a second type of that name
//	gen-crd-api-reference-docs    #demo.example.com/v1.Widget
//	genref                        #demo-example-com-v1-Widget
//
// Those tools also give a section to a kind's list, to an inlined struct and to the key of a map. Here, such a link
// leads to the kind, or to the first struct that has the type.
func (s *site) addOldAnchors(taken anchors) {
	add := func(to *[]string, anchor string) {
		if !taken[anchor] && plainAnchor.MatchString(anchor) {
			*to, taken[anchor] = append(*to, anchor), true
		}
	}
	isPlaced, namesakes := map[*load.Type]bool{}, map[string]int{}
	place := func(t *load.Type, in *section) {
		if t == nil || isPlaced[t] || isKubernetes(t) {
			return
		}
		isPlaced[t] = true
		group, version, hasGroup := t.Package.GroupVersion()
		if !hasGroup {
			group, version = in.page.group, in.page.version
		}
		lower := strings.ToLower(t.Name)
		if earlier := namesakes[lower]; earlier > 0 {
			add(&in.OldAnchors, fmt.Sprintf("%s-%d", lower, earlier))
		}
		namesakes[lower]++
		add(&in.OldAnchors, lower)
		if group == "" {
			return
		}
		add(&in.OldAnchors, group+"/"+version+"."+t.Name)
		add(&in.OldAnchors, strings.ReplaceAll(group, ".", "-")+"-"+version+"-"+t.Name)
	}

	var all []*section
	for _, p := range s.Pages {
		add(&p.OldAnchors, p.title())
		add(&p.OldAnchors, "resource-types")
		all = append(all, p.sections()...)
	}
	for _, section := range all {
		place(section.declaration, section)
	}
	for _, section := range all {
		if section.version != nil {
			place(section.declaration.Package.Type(section.declaration.Name+"List"), section)
		}
		for _, use := range section.uses {
			for _, t := range typesShownBy(use) {
				place(t, section)
			}
		}
	}
}

// typesShownBy returns the types that a struct's table stands for: the struct itself, the structs that it inlines, and the key types of its maps.
func typesShownBy(n *schema.Node) []*load.Type {
	types := slices.Clone(n.Types)
	for _, inlined := range n.Inlined {
		types = append(types, inlined.Types...)
	}
	for _, field := range n.Children {
		for ; field != nil && field.Wire != nil; field = field.Child(schema.Element) {
			if t := field.Wire.Pointee(); t.Kind == wire.Map {
				types = append(types, t.Key().Declaration)
			}
		}
	}
	return types
}

func (s *section) linkFrom(p *page) string {
	if s.page.File == p.File {
		return fmt.Sprintf("[%s](#%s)", s.Name, s.Anchor)
	}
	return fmt.Sprintf("[%s](%s#%s)", s.Name, s.page.File, s.Anchor)
}
