package model

import (
	"cmp"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/load"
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

// ChooseClientGo returns the release that was asked for, or else the module's.
func ChooseClientGo(asked string, module load.Module) ClientGo {
	if asked != "" {
		return clientGo(asked)
	}
	// The k8s.io modules are released together.
	release := clientGo(cmp.Or(module.Requires["k8s.io/client-go"], module.Requires["k8s.io/apimachinery"]))
	release.Pos.Filename = filepath.Join(module.Dir, "go.mod")
	release.Pos.Line = cmp.Or(module.Lines["k8s.io/client-go"], module.Lines["k8s.io/apimachinery"])
	return release
}

func clientGo(version string) ClientGo {
	minor := defaultClientGo
	parts := strings.Split(version, ".")
	if isCommit := strings.HasPrefix(version, "v0.0.0"); len(parts) > 1 && !isCommit {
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
