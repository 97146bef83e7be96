package model

import (
	"cmp"
	"context"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// The minor versions of client-go that generated code compiles against.
const (
	OldestClientGo  = 34
	defaultClientGo = 37
	NewestClientGo  = 38
)

// ClientGo is a client-go release, and what it offers to generated code.
type ClientGo struct {
	Version string
	Minor   int
	// Pos is the line of go.mod that selects it, if one does.
	Pos token.Position
	// IsAssumed says that the build has a client-go whose release nothing shows.
	IsAssumed bool
	// MissingFrom is the go.mod above the clients, if it does not require client-go.
	MissingFrom string
	// OutOfReach holds the project's other modules that the clients' build does not take from a folder: it downloads
	// them, or lacks them.
	OutOfReach []string

	WatchListSemantics  bool
	InformerOptions     bool // with InformerName and SyncResult
	TypedInformers      bool
	NullableMergeSchema bool
	DeleteWithResult    bool
	ShardSelector       bool
	// KeepsSerializer says that a serializer in the user's rest.Config is kept.
	KeepsSerializer bool
	// DiscoveryInterface is the type that a clientset's Discovery returns.
	DiscoveryInterface string
	// MergeDiff is the import path of structured-merge-diff.
	MergeDiff string
}

// The k8s.io modules are released together, so either tells the release.
const (
	clientGoModule  = "k8s.io/client-go"
	machineryModule = "k8s.io/apimachinery"
)

// ChooseClientGo returns the release that was asked for, or else the one that the
// client folder is built with.
func ChooseClientGo(ctx context.Context, options ClientOptions, module load.Module) (ClientGo, error) {
	if options.ClientGo != "" {
		return clientGo(options.ClientGo), nil
	}
	dir := options.Dir
	home, err := load.FindModule(dir)
	if err != nil {
		dir, home = module.GoDir(), module
	}
	var siblings []string
	for _, other := range module.All() {
		if len(module.Members) > 0 && other.Path != home.Path {
			siblings = append(siblings, other.Path)
		}
	}
	selected, err := load.Dependencies(ctx, dir, append([]string{clientGoModule, machineryModule}, siblings...)...)
	if err != nil {
		return ClientGo{}, err
	}
	version := cmp.Or(releaseOf(selected[clientGoModule]), releaseOf(selected[machineryModule]))
	release := clientGo(version)
	release.IsAssumed = version == "" && cmp.Or(selected[clientGoModule].Path, selected[machineryModule].Path) != ""
	release.Pos.Filename = filepath.Join(home.Dir, "go.mod")
	release.Pos.Line = cmp.Or(home.Lines[clientGoModule], home.Lines[machineryModule])
	release.OutOfReach = slices.DeleteFunc(siblings, func(path string) bool { return selected[path].IsFolder() })
	if home.Lines[clientGoModule] == 0 {
		release.MissingFrom = filepath.Join(home.Dir, "go.mod")
	}
	return release, nil
}

// kubernetesTag matches the versions that a fork has from Kubernetes or its staging
// modules, and not those of a numbering of its own.
var kubernetesTag = regexp.MustCompile(`^v[01]\.[1-9][0-9]\.`)

// releaseOf returns the release of the k8s.io modules that a module's code belongs to, or "".
func releaseOf(selected load.Dependency) string {
	actual := cmp.Or(selected.Replace, &selected)
	isCommit := strings.HasPrefix(actual.Version, "v0.0.0")
	if actual.Path == selected.Path && actual.Version != "" && !isCommit {
		return actual.Version
	}
	// A fork, a folder or a commit is best known by what it was written against.
	for _, version := range []string{actual.Requirement(machineryModule), actual.Version, selected.Version} {
		if kubernetesTag.MatchString(version) {
			return version
		}
	}
	return ""
}

func clientGo(version string) ClientGo {
	minor := defaultClientGo
	if parts := strings.Split(version, "."); len(parts) > 1 {
		minor, _ = strconv.Atoi(parts[1])
	}
	release := ClientGo{
		Version:             version,
		Minor:               minor,
		WatchListSemantics:  minor >= 35,
		InformerOptions:     minor >= 36,
		TypedInformers:      minor >= 37,
		NullableMergeSchema: minor >= 37,
		DeleteWithResult:    minor >= 38,
		ShardSelector:       minor >= 38,
		KeepsSerializer:     minor >= 38,
		DiscoveryInterface:  "DiscoveryInterface",
		MergeDiff:           "sigs.k8s.io/structured-merge-diff/v6",
	}
	if minor >= 37 {
		release.DiscoveryInterface = "DiscoveryInterfaces"
	}
	if minor >= 38 {
		release.MergeDiff = "sigs.k8s.io/structured-merge-diff/v7"
	}
	return release
}
