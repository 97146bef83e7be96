package model

import (
	"cmp"
	"fmt"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
)

// The minor versions of client-go that generated code compiles against.
const (
	oldestClientGo  = 34
	defaultClientGo = 37
	newestClientGo  = 38
)

// ClientGo is what a client-go release offers to generated code.
type ClientGo struct {
	WatchListSemantics  bool
	InformerOptions     bool // with InformerName and SyncResult
	DiscoveryInterfaces bool
	TypedInformers      bool
	NullableMergeSchema bool
	DeleteWithResult    bool
	ShardSelector       bool
	// KeepsSerializer says that a serializer in the user's rest.Config is kept.
	KeepsSerializer bool
	// MergeDiff is the import path of structured-merge-diff.
	MergeDiff string
}

func clientGo(minor int) ClientGo {
	release := ClientGo{
		WatchListSemantics:  minor >= 35,
		InformerOptions:     minor >= 36,
		DiscoveryInterfaces: minor >= 37,
		TypedInformers:      minor >= 37,
		NullableMergeSchema: minor >= 37,
		DeleteWithResult:    minor >= 38,
		ShardSelector:       minor >= 38,
		KeepsSerializer:     minor >= 38,
		MergeDiff:           "sigs.k8s.io/structured-merge-diff/v6",
	}
	if minor >= 38 {
		release.MergeDiff = "sigs.k8s.io/structured-merge-diff/v7"
	}
	return release
}

// ChooseClientGo returns the release that was asked for, or else the module's.
// Its findings matter only if the run has clients.
func ChooseClientGo(asked string, module load.Module) (ClientGo, []diag.Diagnostic) {
	version := cmp.Or(asked, module.Requires["k8s.io/client-go"], module.Requires["k8s.io/apimachinery"])
	minor := defaultClientGo
	if parts := strings.Split(strings.TrimPrefix(version, "v"), "."); len(parts) > 1 && !strings.HasPrefix(version, "v0.0.0") {
		minor, _ = strconv.Atoi(parts[1])
	}
	var pos token.Position
	if asked == "" {
		pos = token.Position{Filename: filepath.Join(module.Dir, "go.mod"), Line: cmp.Or(module.Lines["k8s.io/client-go"], module.Lines["k8s.io/apimachinery"])}
	}
	supported := fmt.Sprintf("0.%d to 0.%d", oldestClientGo, newestClientGo)
	switch {
	case minor < oldestClientGo:
		return clientGo(oldestClientGo), []diag.Diagnostic{diag.New(diag.OldClientGo, pos,
			"client-go %s is too old: clients are generated for %s; run go get k8s.io/client-go@v0.%d, or leave clients out with --only crd,deepcopy,rbac,webhook", version, supported, oldestClientGo)}
	case minor > newestClientGo:
		return clientGo(minor), []diag.Diagnostic{diag.New(diag.NewerClientGo, pos,
			"client-go %s is newer than %s, which this crdsmith knows, so the code is that for 0.%d; upgrade crdsmith if it does not compile", version, supported, newestClientGo)}
	}
	return clientGo(minor), nil
}
