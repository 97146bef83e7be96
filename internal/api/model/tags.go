package model

import (
	"go/token"
	"slices"
	"strings"

	"k8s.io/code-generator/cmd/client-gen/generators/util"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

type clientTags struct {
	util.Tags
	// only is empty if every verb is allowed.
	only, skip []string
	methods    []Method
}

func (t clientTags) allows(verb Verb) bool {
	isStatus := verb == UpdateStatus || verb == ApplyStatus
	isListed := len(t.only) == 0 || slices.Contains(t.only, string(verb))
	isSkipped := t.NoVerbs || isStatus && t.NoStatus || slices.Contains(t.skip, string(verb))
	return isListed && !isSkipped
}

// VerbsIn returns the words of +genclient:onlyVerbs or skipVerbs.
func VerbsIn(m *load.Marker) []string { return strings.Split(m.Tag(), ",") }

// clientTags parses line by line, so that an error has a position.
func (b *builder) clientTags(t *load.Type) (tags clientTags, ok bool) {
	for _, m := range t.Markers {
		if !strings.HasPrefix(m.Def.Name, markers.Genclient.Name) {
			continue
		}
		line, err := util.ParseClientGenTags([]string{m.Text})
		if err != nil {
			b.report.Addf(diag.MarkerSyntax, m.Pos, "cannot read %s: %v; see crdsmith markers %s", m.Text, err, m.Def.Name)
			return tags, false
		}
		tags.GenerateClient = tags.GenerateClient || line.GenerateClient
		tags.NonNamespaced = tags.NonNamespaced || line.NonNamespaced
		tags.NoStatus = tags.NoStatus || line.NoStatus
		tags.NoVerbs = tags.NoVerbs || line.NoVerbs
		switch m.Def {
		case markers.Readonly:
			tags.only = append(tags.only, util.ReadonlyVerbs...)
		case markers.OnlyVerbs:
			tags.only = append(tags.only, VerbsIn(m)...)
		case markers.SkipVerbs:
			tags.skip = append(tags.skip, VerbsIn(m)...)
		}
		for _, extension := range line.Extensions {
			method := Method{
				Name:        extension.VerbName,
				Verb:        Verb(extension.VerbType),
				Subresource: extension.SubResourcePath,
				marker:      m,
				Input:       typeNamed(t, extension.InputTypeOverride),
				Result:      typeNamed(t, extension.ResultTypeOverride),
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

func typeNamed(kind *load.Type, name string) TypeName {
	if name == "" {
		name = kind.Name
	}
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		return TypeName{name[:dot], name[dot+1:]}
	}
	return TypeName{kind.Package.Path, name}
}

// declarableVerbs are the verbs that +genclient:method takes.
var declarableVerbs = []string{"get", "list", "create", "update", "patch", "apply"}

// checkDeclared returns what is wrong with a method of +genclient:method, or "".
func checkDeclared(kind *load.Type, m Method, earlier []Method) string {
	switch {
	case !token.IsIdentifier(m.Name):
		return "the method's name is not a Go name; write one such as GetScale"
	case slices.ContainsFunc(earlier, func(other Method) bool { return other.Name == m.Name }):
		return "the method is declared twice; keep one"
	case !slices.Contains(declarableVerbs, string(m.Verb)):
		return "unknown verb; " + suggest.Hint(string(m.Verb), declarableVerbs)
	}
	for _, name := range []TypeName{m.Input, m.Result} {
		isMissingHere := name.Package == kind.Package.Path && !kind.Package.Declared[name.Name]
		if !name.IsWellFormed() || isMissingHere {
			return "there is no type " + name.Name +
				"; write one of this package, or a full name such as k8s.io/api/autoscaling/v1.Scale"
		}
	}
	return ""
}
