package model

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const (
	builtInTypes          = "k8s.io/api/"
	builtInConfigurations = "k8s.io/client-go/applyconfigurations/"
)

// client-go has configurations only for the structs that its own kinds reach. They
// are listed here because the release to generate for need not be on the disk.
//
//go:embed applyclientgo.txt
var builtInList string

// minorsWithConfiguration holds the releases of client-go that have a struct's configuration.
var minorsWithConfiguration = sync.OnceValue(func() map[TypeName][]string {
	minors := map[TypeName][]string{}
	for line := range strings.Lines(builtInList) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		columns := strings.Fields(line)
		for _, name := range columns[2:] {
			minors[TypeName{builtInTypes + columns[0], name}] = strings.Split(columns[1], ",")
		}
	}
	return minors
})

// builtInHome returns client-go's counterpart of a package of k8s.io/api, or "" for any other.
func builtInHome(pkg string) string {
	groupVersion, isBuiltIn := strings.CutPrefix(pkg, builtInTypes)
	if !isBuiltIn {
		return ""
	}
	return builtInConfigurations + groupVersion
}

// hasConfiguration reports whether the release has one for a struct of k8s.io/api. A
// release that is not known yet is taken for the newest that is.
func (c ClientGo) hasConfiguration(name TypeName) bool {
	minor := min(c.Minor, NewestClientGo)
	return slices.Contains(minorsWithConfiguration()[name], strconv.Itoa(minor))
}
