package model

import (
	"fmt"
	"go/token"
	"maps"
	"regexp"
	"slices"

	"golang.org/x/mod/module"
)

// ClientOptions are the settings of the whole client family.
type ClientOptions struct {
	Dir      string `key:"client-dir" flag:"DIR" is:"output" help:"Folder for the clientset, apply configurations, listers and informers."`
	ClientGo string `key:"client-go" flag:"MINOR" or:"number" help:"client-go release to generate for, such as 0.35. The default comes from go.mod."`

	Additions            bool              `key:"additions" help:"Add PatchStatus, MutateStatus, CreateWithStatus, the scale methods and UpgradeManagedFields to clients."`
	ClientsetName        string            `key:"clientset-name" is:"name or dot" help:"Folder of the clientset under client-dir, or . for none."`
	VersionedName        string            `key:"versioned-name" is:"name" help:"Package of the clientset under clientset-name."`
	ApplyConfigName      string            `key:"applyconfig-name" is:"name" help:"Folder of the apply configurations under client-dir."`
	ListersName          string            `key:"listers-name" is:"name" help:"Folder of the listers under client-dir."`
	InformersName        string            `key:"informers-name" is:"name" help:"Folder of the informers under client-dir."`
	PluralExceptions     map[string]string `key:"plural-exceptions" help:"Plurals for Go names, by kind, such as Endpoints: Endpoints."`
	ApplyConfigExternals map[string]string `key:"applyconfig-externals" help:"Packages that hold existing apply configurations, by type, such as k8s.io/api/core/v1.Container: k8s.io/client-go/applyconfigurations/core/v1. A package as the key maps all its structs."`
	Builders             string            `key:"builders" flag:"WHICH" help:"With all, every struct that a kind reaches gets an apply builder. With local, only those of the API packages do."`
	PrefersProtobuf      bool              `key:"prefers-protobuf" help:"Clients ask for protobuf, which only aggregated API servers speak."`
}

// The values of builders.
const (
	LocalBuilders = "local"
	AllBuilders   = "all"
)

// DefaultClientOptions give code-generator's layout.
var DefaultClientOptions = ClientOptions{
	Dir:             "pkg/client",
	Additions:       true,
	ClientsetName:   "clientset",
	VersionedName:   "versioned",
	ApplyConfigName: "applyconfiguration",
	ListersName:     "listers",
	InformersName:   "informers",
	Builders:        AllBuilders,
}

var clientGoRelease = regexp.MustCompile(`^v?0\.[0-9]{1,4}(\.[0-9]+)?$`)

// Check returns what is wrong with the value of one key.
func (o ClientOptions) Check(key string) error {
	switch key {
	case "client-go":
		if o.ClientGo != "" && !clientGoRelease.MatchString(o.ClientGo) {
			return fmt.Errorf("%q is not a client-go release; write one such as 0.35", o.ClientGo)
		}
	case "builders":
		if o.Builders != LocalBuilders && o.Builders != AllBuilders {
			return fmt.Errorf("%q is not a choice of builders; write %s or %s", o.Builders, AllBuilders, LocalBuilders)
		}
	case "plural-exceptions":
		for _, kind := range slices.Sorted(maps.Keys(o.PluralExceptions)) {
			if plural := o.PluralExceptions[kind]; !token.IsIdentifier(plural) {
				return fmt.Errorf("%q is not a Go name; write a plural such as %ss", plural, kind)
			}
		}
	case "applyconfig-externals":
		for _, path := range slices.Sorted(maps.Values(o.ApplyConfigExternals)) {
			if module.CheckImportPath(path) != nil {
				return fmt.Errorf("%q is not an import path; name the package that holds the apply configurations", path)
			}
		}
	}
	return nil
}
