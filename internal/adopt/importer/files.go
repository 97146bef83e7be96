package importer

import (
	"fmt"
	"go/ast"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// fileOf returns the path of a kind's file. Its ending keeps a kind such as Windows or Test in every build.
func (p *goPackage) fileOf(kind *declaration) string {
	return filepath.Join(p.dir, strings.ToLower(kind.name)+"_types.go")
}

// reachedFrom returns a declaration and all that it uses, each before its own parts.
func reachedFrom(start *declaration, all map[string]*declaration) []*declaration {
	var reached []*declaration
	seen := sets.New[string]()
	var visit func(d *declaration)
	visit = func(d *declaration) {
		if d == nil || seen.Has(d.name) {
			return
		}
		seen.Insert(d.name)
		reached = append(reached, d)
		for _, name := range slices.Sorted(maps.Keys(d.fields)) {
			visit(all[d.fields[name].typeName])
		}
	}
	visit(start)
	return reached
}

// files returns the package's content by path. Each kind has a file with the types that no other kind uses.
func (p *goPackage) files() map[string][]byte {
	shared := filepath.Join(p.dir, "shared.go")
	var ordered []*declaration
	homes := map[*declaration]string{}
	for _, name := range slices.Sorted(maps.Keys(p.declarations)) {
		if kind := p.declarations[name]; kind.kind != "" {
			for _, d := range reachedFrom(kind, p.declarations) {
				if homes[d] == "" {
					ordered, homes[d] = append(ordered, d), p.fileOf(kind)
				} else {
					homes[d] = shared
				}
			}
		}
	}
	byFile := map[string][]*declaration{}
	files := map[string][]byte{}
	for _, d := range ordered {
		byFile[homes[d]] = append(byFile[homes[d]], d)
	}
	for _, k := range []keeper{structKeeper, kindKeeper} {
		if slices.ContainsFunc(ordered, func(d *declaration) bool { return d.mentions.Has("Marshal" + k.suffix) }) {
			files[filepath.Join(p.dir, k.file)] = p.file("", "\n"+k.source)
		}
	}
	for path, declarations := range byFile {
		files[path] = p.file("", bodyOf(declarations))
	}
	if len(files) > 0 {
		files[filepath.Join(p.dir, "doc.go")] = p.file(p.packageComment(), "")
	}
	return files
}

func (p *goPackage) packageComment() string {
	name := packageName(p.version)
	lines := []string{
		fmt.Sprintf("Package %s has the types of %s/%s, imported from CRDs.", name, p.group, p.version), "",
		"+" + markers.GroupName.Name + "=" + p.group,
	}
	if name != p.version {
		lines = append(lines, "+"+markers.VersionName.Name+"="+p.version)
	}
	return commentLines(lines)
}

func (p *goPackage) file(packageComment, body string) []byte {
	text := fmt.Appendf(nil, "%s\n%s%s/%s\n\n%spackage %s\n%s", header, apiPrefix, p.group, p.version, packageComment, packageName(p.version), body)
	if boilerplate := strings.TrimSpace(p.Boilerplate); boilerplate != "" {
		return append([]byte(boilerplate+"\n\n"), text...)
	}
	return text
}

func bodyOf(declarations []*declaration) string {
	var imports []string
	for _, name := range []string{"corev1", "resource", "metav1", "runtime", "intstr"} {
		if !slices.ContainsFunc(declarations, func(d *declaration) bool { return d.mentions.Has(name) }) {
			continue
		}
		if path := importPaths[name]; strings.HasSuffix(path, "/"+name) {
			imports = append(imports, fmt.Sprintf("\t%q\n", path))
		} else {
			imports = append(imports, fmt.Sprintf("\t%s %q\n", name, path))
		}
	}
	var body strings.Builder
	if len(imports) > 0 {
		body.WriteString("\nimport (\n" + strings.Join(imports, "") + ")\n")
	}
	for _, d := range declarations {
		body.WriteString("\n" + d.text + "\n")
	}
	return body.String()
}

// refuseForeignFiles reports what is in the way of the package's files, and is not from an import of this API.
func (p *goPackage) refuseForeignFiles(own map[string][]byte) {
	isOfOtherAPI := p.previous.group != "" && (p.previous.group != p.group || p.previous.version != p.version)
	for path := range own {
		info, err := os.Lstat(path)
		isEmpty := err == nil && info.Mode().IsRegular() && info.Size() == 0
		if err == nil && !isEmpty && (isOfOtherAPI || !slices.Contains(p.previous.files, path)) {
			p.report.Addf(diag.NameClash, token.Position{Filename: path, Line: 1},
				"this file is not from an import of %s/%s, which needs its name; rename it, or import into another folder", p.group, p.version)
		}
	}
	for path, file := range p.previous.handWritten {
		if _, isRefused := own[path]; !isRefused && len(own) > 0 && isOfOtherPackage(file, packageName(p.version)) {
			p.report.Addf(diag.NameClash, token.Position{Filename: path, Line: 1},
				"this folder has a package of yours, and %s/%s would go into it; import into another folder", p.group, p.version)
		}
		for _, k := range p.kinds {
			if kind := k.crd.Spec.Names.Kind; declaresKind(file, kind) {
				p.report.Addf(diag.NameClash, token.Position{Filename: path, Line: 1},
					"this file is not from an import, and declares the kind %s too; delete it, or leave that CRD out of the input", kind)
			}
		}
	}
}

// declaresKind reports whether a file has an object type of a kind's name. A scheme cannot hold two Go types for one kind.
func declaresKind(file *ast.File, kind string) bool {
	isObjectMeta := func(field *ast.Field) bool {
		return len(field.Names) == 0 && load.FieldNames(field)[0].Name == "ObjectMeta"
	}
	return slices.ContainsFunc(load.TypeSpecs(file), func(spec *ast.TypeSpec) bool {
		literal, isStruct := spec.Type.(*ast.StructType)
		hasName := spec.Name.Name == kind || spec.Name.Name == identifier(kind)
		return isStruct && hasName && slices.ContainsFunc(literal.Fields.List, isObjectMeta)
	})
}

// isOfOtherPackage tells the user's own package from a file that adds to an imported one.
func isOfOtherPackage(file *ast.File, name string) bool {
	statesGroup := func(group *ast.CommentGroup) bool {
		return strings.Contains(group.Text(), "+"+markers.GroupName.Name+"=")
	}
	return file.Name.Name != "" && file.Name.Name != name || slices.ContainsFunc(file.Comments, statesGroup)
}
