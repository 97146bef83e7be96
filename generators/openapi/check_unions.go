package openapi

import (
	"fmt"
	"slices"

	gengo "k8s.io/gengo/v2/types"
)

const unionTag, discriminatorTag, looseMemberTag = "union", "unionDiscriminator", "unionDeprecated"

// checkUnions takes the tags off a union that is not sound. openapi-gen would log that
// through the process's klog, which is not a generator's to redirect.
func (p *plan) checkUnions(t *gengo.Type) {
	members := p.membersOf(t)
	if culprit, text := unionMistake(t, members); text != "" {
		p.warnf(culprit.place, "the union of %s is left out of its OpenAPI definition: %s", t.Name.Name, text)
		isOfUnion := func(tag, _ string) bool { return tag == unionTag || tag == discriminatorTag || tag == looseMemberTag }
		t.CommentLines = without(t.CommentLines, isOfUnion)
		for _, f := range members {
			f.CommentLines = without(f.CommentLines, isOfUnion)
		}
	}
	// A union behind an inlined pointer does not count, so this ends.
	for _, f := range members {
		if f.isInline && !says(f.CommentLines, "false") {
			p.checkUnions(f.Type)
		}
	}
}

// unionMistake returns the first mistake in a union: the field to blame, and the cause with its fix.
func unionMistake(t *gengo.Type, members []field) (culprit field, text string) {
	isWhole := hasTag(t.CommentLines, unionTag)
	isLoose := slices.ContainsFunc(members, func(f field) bool { return hasTag(f.CommentLines, looseMemberTag) })
	if !isWhole && !isLoose {
		return field{}, ""
	}
	var discriminator string
	var properties []string
	for _, f := range members {
		isDiscriminator, isLooseMember := hasTag(f.CommentLines, discriminatorTag), hasTag(f.CommentLines, looseMemberTag)
		isMember := isLooseMember || isWhole && !isDiscriminator
		switch {
		case f.property == "":
			continue
		case f.isInline && isWhole:
			return f, fmt.Sprintf("%s is inlined; give it a JSON name", f.Name)
		case f.isInline:
			continue
		case isLooseMember && (isWhole || isDiscriminator):
			return f, fmt.Sprintf("%s is in it twice; remove its +%s", f.Name, looseMemberTag)
		case isLoose && hasTag(f.CommentLines, unionTag):
			return f, fmt.Sprintf("+%s belongs on a struct; remove it from %s", unionTag, f.Name)
		case isDiscriminator && discriminator != "":
			return f, fmt.Sprintf("%s and %s are both its discriminator; keep one", discriminator, f.Name)
		case isMember && !f.isOptional():
			return f, fmt.Sprintf("its member %s is required; make it +optional", f.Name)
		case slices.Contains(properties, f.property):
			return f, fmt.Sprintf("two of its fields have the JSON name %q; rename one", f.property)
		}
		if isDiscriminator {
			discriminator = f.Name
		}
		properties = append(properties, f.property)
	}
	return field{}, ""
}

func (f field) isOptional() bool {
	return !hasTag(f.CommentLines, "required") && (hasTag(f.CommentLines, "optional") || f.omitsEmpty())
}
