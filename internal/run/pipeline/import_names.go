package pipeline

import (
	"sync"

	"github.com/crdsmith/crdsmith/internal/source/load"
)

// importNames tells generators which packages they can import without an alias. It keeps
// its answers, since a cached file is right only while they hold.
type importNames struct {
	listing *load.Listing
	mu      sync.Mutex
	answers map[string]bool
}

func newImportNames(listing *load.Listing) *importNames {
	return &importNames{listing: listing, answers: map[string]bool{}}
}

func (n *importNames) isNamedAfterFolder(importPath string) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.answers[importPath] = n.listing.IsNamedAfterFolder(importPath)
	return n.answers[importPath]
}
