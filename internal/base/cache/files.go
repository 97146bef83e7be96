package cache

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/internal/base/parallel"
)

// Digest is the SHA-256 of a file. A file that is missing has that of an empty one.
type Digest = [sha256.Size]byte

// Digests holds the digests of files by path, and the entries that AddState makes.
type Digests = map[string]Digest

// stateSuffix ends the key of an entry of AddState. No path has it.
const stateSuffix = "\x00"

// AddState records what is at a path now: nothing, a file with some content, or a folder with some entries.
func AddState(to Digests, path string) {
	if _, isKnown := to[path+stateSuffix]; !isKnown {
		to[path+stateSuffix] = stateOf(path)
	}
}

func stateOf(path string) Digest {
	info, err := os.Stat(path)
	var content []byte
	switch {
	case err != nil:
	case info.IsDir():
		var entries []fs.DirEntry
		entries, err = os.ReadDir(path)
		content = fmt.Appendf(nil, "%q", entries)
	case info.Mode().IsRegular():
		content, err = os.ReadFile(path)
	}
	// What cannot be read counts through its error.
	return sha256.Sum256(fmt.Appendf(content, "%t %v", info != nil && info.IsDir(), err))
}

// Files is one run's view of the disk. Many results depend on the same files, and each is hashed only once.
// The zero value is ready, and it is safe for concurrent use.
type Files struct{ digests sync.Map }

// Read returns a file's content, or as much as can be read, and notes its digest.
func (f *Files) Read(path string) []byte {
	content, err := os.ReadFile(path)
	var digest Digest
	// A file that cannot be read keeps the zero digest, which no result has.
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		digest = sha256.Sum256(content)
	}
	f.digests.Store(path, digest)
	return content
}

// match reports whether every file still has its digest.
func (f *Files) match(digests Digests) bool {
	unchanged := parallel.Map(slices.Collect(maps.Keys(digests)), func(key string) bool { return f.digestOf(key) == digests[key] })
	return !slices.Contains(unchanged, false)
}

func (f *Files) digestOf(key string) Digest {
	if path, isState := strings.CutSuffix(key, stateSuffix); isState {
		return stateOf(path)
	}
	if _, isKnown := f.digests.Load(key); !isKnown {
		f.Read(key)
	}
	digest, _ := f.digests.Load(key)
	return digest.(Digest)
}
