package model

import (
	"go/build"
	"go/token"
	"io"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/gengo/v2/namer"
	gengotypes "k8s.io/gengo/v2/types"
)

// GoPlural is code-generator's plural, so that Go names match its output.
func GoPlural(kind string, exceptions map[string]string) string {
	if plural, ok := exceptions[kind]; ok {
		return upperFirst(plural)
	}
	plurals := namer.NewPublicPluralNamer(map[string]string{"Endpoints": "Endpoints"})
	return plurals.Name(&gengotypes.Type{Name: gengotypes.Name{Name: kind}})
}

func mapFirst(name string, change func(rune) rune) string {
	runes := []rune(name)
	if len(runes) > 0 {
		runes[0] = change(runes[0])
	}
	return string(runes)
}

func upperFirst(name string) string { return mapFirst(name, unicode.ToUpper) }

// LowerFirst returns the unexported form of a Go name.
func LowerFirst(name string) string { return mapFirst(name, unicode.ToLower) }

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
}

// exportedName turns text such as cert-manager into CertManager.
func exportedName(text string) string {
	var name strings.Builder
	for _, word := range words(text) {
		name.WriteString(upperFirst(word))
	}
	if !token.IsExported(name.String()) {
		return "X" + name.String()
	}
	return name.String()
}

func packageName(text string) string {
	name := strings.ToLower(strings.Join(words(text), ""))
	if !token.IsIdentifier(name) || name == "main" {
		return "pkg" + name
	}
	return name
}

// uniqueNames hands out names that differ in more than letter case, since file
// systems may not tell those apart.
type uniqueNames map[string]bool

func namesBeside(reserved []string) uniqueNames {
	taken := uniqueNames{}
	for _, name := range reserved {
		taken[strings.ToLower(name)] = true
	}
	return taken
}

func (taken uniqueNames) claim(name string) string {
	free := name
	for n := 2; taken[strings.ToLower(free)]; n++ {
		free = name + strconv.Itoa(n)
	}
	taken[strings.ToLower(free)] = true
	return free
}

// claimFile returns a file name, without .go, that the go command compiles on
// every platform, also with the prefix fake_. Kinds named Test or Windows exist.
func (taken uniqueNames) claimFile(typeName string) string {
	name := strings.ToLower(typeName)
	nowhere := build.Context{GOOS: "none", GOARCH: "none", OpenFile: func(string) (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader("package p")), nil
	}}
	buildsEverywhere, _ := nowhere.MatchFile(".", "fake_"+name+".go")
	isTest := strings.HasSuffix("_"+name, "_test")
	if !buildsEverywhere || isTest || name[0] == '_' {
		name = strings.TrimLeft(name, "_") + "_type"
	}
	return taken.claim(name)
}
