package importer

import (
	"cmp"
	"crypto/sha256"
	"slices"
	"strings"

	"github.com/gobuffalo/flect"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

// A struct or enum gets the first of these names:
//
//  1. The one that import-names gives its place. That renames the type, so its other uses follow.
//  2. The one that its place had after the last import.
//  3. That of another place with the same shape.
//  4. A new one, from the kind and the fewest last steps of the path that make it unique: GatewayListener.
//
// If two places had one type and now differ, the one nearer to the root keeps the name.

// twins are the places in a package that have the same shape, nearest to a root first.
type twins []*shape

type naming struct {
	*goPackage
	twins map[[sha256.Size]byte]twins
	// owners holds the first shape that has got each name, in lower case.
	owners map[string]*shape
	// entries holds the entry of import-names that applies to a shape.
	entries map[*shape]*ChosenName
}

func (p *goPackage) nameTypes(roots []*shape) {
	n := naming{p, map[[sha256.Size]byte]twins{}, map[string]*shape{}, map[*shape]*ChosenName{}}
	all := declaredBelow(roots)
	for _, s := range all {
		n.twins[s.digest] = append(n.twins[s.digest], s)
		if entry := p.chosen.of(s); entry != nil {
			n.entries[s] = entry
		}
	}
	for _, name := range []func(*shape){n.takeChosen, n.followChosen, n.takePrevious, n.takeTwins} {
		for _, s := range all {
			if s.typeName == "" && !s.isInsideCopy() {
				name(s)
			}
		}
	}
	n.chooseComments(all)
}

// chooseComments gives each type a comment: the shortest description among its uses. So the comment is the same whichever use
// has named the type, and a second import does not change it.
//
// In the generated CRD, a use without a description would inherit the type's comment. So a type gets no comment if one of its
// twins lacks a description.
func (n naming) chooseComments(all []*shape) {
	descriptions := map[string][]string{}
	for _, s := range all {
		descriptions[s.typeName] = append(descriptions[s.typeName], s.schema.Description)
	}
	byLength := func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }
	for _, s := range all {
		isDeclaredHere := s.typeName != "" && s.sameAs == nil
		if isDeclaredHere && !slices.ContainsFunc(n.twins[s.digest], func(twin *shape) bool { return twin.schema.Description == "" }) {
			s.comment = slices.MinFunc(descriptions[s.typeName], byLength)
		}
	}
}

// declaredBelow returns the structs and enums below some kinds, level by level.
func declaredBelow(roots []*shape) []*shape {
	queue := slices.Clone(roots)
	for i := 0; i < len(queue); i++ {
		queue = append(queue, queue[i].children...)
	}
	return slices.DeleteFunc(queue[len(roots):], func(s *shape) bool { return !s.isDeclared() })
}

// isInsideCopy reports whether the shape is part of a struct that is declared for another place.
func (s *shape) isInsideCopy() bool {
	return s.parent != nil && (s.parent.sameAs != nil || s.parent.isInsideCopy())
}

// take gives a shape a name, unless a shape that differs has it.
func (n naming) take(s *shape, name string) bool {
	key := strings.ToLower(name)
	owner := cmp.Or(n.owners[key], s)
	if owner.digest != s.digest || owner != s && owner.typeName != name || n.fixed.has(name) {
		return false
	}
	n.owners[key], s.typeName = owner, name
	n.taken.add(name)
	if owner != s && !slices.ContainsFunc(s.children, n.chosen.reaches) {
		s.sameAs = owner
	}
	return true
}

func (n naming) takeChosen(s *shape) {
	if entry := n.entries[s]; entry != nil && !n.take(s, entry.Name) {
		n.refuse(entry)
	}
}

func (n naming) refuse(entry *ChosenName) {
	n.report.Addf(diag.BadConfig, entry.Pos, "import-names: %s is the name of something else in %s/%s; choose another, or rename that too",
		entry.Name, n.group, n.version)
}

func (n naming) followChosen(s *shape) {
	if len(n.entries) == 0 {
		return
	}
	for _, twin := range n.twins[s.digest] {
		if n.entries[twin] != nil && (s.before == nil || s.before == twin.before) && n.take(s, twin.typeName) {
			return
		}
	}
}

func (n naming) takePrevious(s *shape) {
	if s.before == nil || n.take(s, s.before.name) {
		return
	}
	if owner := n.owners[strings.ToLower(s.before.name)]; n.entries[owner] != nil && owner.before != s.before {
		n.refuse(n.entries[owner])
	}
}

func (n naming) takeTwins(s *shape) {
	for _, twin := range n.twins[s.digest] {
		if twin.typeName != "" && n.take(s, twin.typeName) {
			return
		}
	}
	n.take(s, n.taken.claim(n.newNamesFor(s)...))
}

// newNamesFor returns ever longer names. The kind's own is left out for a type that several kinds share.
func (n naming) newNamesFor(s *shape) []string {
	root := s.root()
	prefix := root.typeName
	isShared := slices.ContainsFunc(n.twins[s.digest], func(twin *shape) bool { return twin.root() != root })
	if isShared && s.parent != root {
		prefix = ""
	}
	var choices []string
	steps, isElement := "", false
	for at := s; at != root; at = at.parent {
		if at.isElement() {
			isElement = true
			continue
		}
		word := capitalized(at.name)
		if isElement {
			word = singularOf(word)
		}
		steps, isElement = word+steps, false
		choices = append(choices, identifier(prefix+steps))
		if prefix != "" {
			choices[len(choices)-1] = prefix + steps
		}
	}
	return choices
}

func (s *shape) root() *shape {
	for s.parent != nil {
		s = s.parent
	}
	return s
}

// singularOf changes only the end of a Go name, so that its capitals stay.
func singularOf(name string) string {
	words := wordsIn(name)
	if len(words) == 0 {
		return name
	}
	last := words[len(words)-1]
	if strings.ToUpper(last) == last {
		return name
	}
	if initialism, isPlural := strings.CutSuffix(last, "s"); isPlural && strings.ToUpper(initialism) == initialism {
		return strings.TrimSuffix(name, "s")
	}
	if singular := flect.Singularize(strings.ToLower(last)); strings.HasSuffix(last, "s") && len(singular) > 1 {
		return strings.TrimSuffix(name, last) + capitalized(singular)
	}
	return name
}
