package gocode

import (
	"bytes"
	"fmt"
	"go/token"
	"path"
	"regexp"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/symbols"
)

var (
	versionLike   = regexp.MustCompile(`^v[0-9]`)
	notIdentifier = regexp.MustCompile(`[^a-z0-9]`)
)

// Alias settles a package's name in this file: preferred if that is free, or
// else as many of the last parts of its path as it takes.
func (f *File) Alias(pkg, preferred string) {
	alias, parts := preferred, strings.Split(strings.ToLower(pkg), "/")
	lastTwo := max(0, len(parts)-2)
	switch {
	case preferred != "":
		parts = parts[:lastTwo]
	case pkg == UtilRuntime:
		alias = "utilruntime"
	case lastTwo > 0 && strings.HasPrefix(parts[lastTwo-1], "applyconfiguration"):
		alias, parts = "apply"+notIdentifier.ReplaceAllString(parts[lastTwo]+parts[lastTwo+1], ""), parts[:lastTwo-1]
	}
	for !f.canImportAs(alias) {
		part := "x"
		if len(parts) > 0 {
			part, parts = parts[len(parts)-1], parts[:len(parts)-1]
		}
		alias = notIdentifier.ReplaceAllString(part, "") + alias
	}
	f.aliases[pkg], f.taken[alias] = alias, true
	isKnown := isStandard(pkg) || isKubernetes(pkg) || f.isNamedAfterFolder != nil && f.isNamedAfterFolder(pkg)
	if alias == path.Base(pkg) && isKnown {
		f.ImportName(pkg, alias)
	} else {
		f.ImportAlias(pkg, alias)
	}
}

func (f *File) canImportAs(alias string) bool {
	isTaken := f.taken[alias] || f.takenPattern != nil && f.takenPattern.MatchString(alias)
	return token.IsIdentifier(alias) && !isTaken && !symbols.MeansSomethingToGo(alias) && !versionLike.MatchString(alias)
}

func isStandard(importPath string) bool { return !strings.Contains(importPath, ".") }

func isKubernetes(importPath string) bool {
	return strings.HasPrefix(importPath, "k8s.io/") || strings.HasPrefix(importPath, "sigs.k8s.io/")
}

// writeWithGroupedImports parts jennifer's one list of imports into Go's own, Kubernetes' and the rest.
func writeWithGroupedImports(to *bytes.Buffer, source string) {
	head, list, hasList := strings.Cut(source, "\nimport (\n")
	if !hasList {
		to.WriteString(source)
		return
	}
	list, body, _ := strings.Cut(list, ")\n")
	var standard, kubernetes, others string
	for line := range strings.Lines(list) {
		switch importPath := strings.Split(line, `"`)[1]; {
		case isStandard(importPath):
			standard += line
		case isKubernetes(importPath):
			kubernetes += line
		default:
			others += line
		}
	}
	fmt.Fprintf(to, "%s\nimport (\n%s\n%s\n%s)\n%s", head, standard, kubernetes, others, body)
}
