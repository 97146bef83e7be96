// Package cache keeps the results of runs in the user's cache folder. It never
// fails a run: a damaged, missing or read-only cache is only slower.
//
// A Slot is one file, named after a hash of the caller's key and of crdsmith's own build. It holds a
// result, and a digest of each file that the result was made from. Get reads those files again, and
// gives the result only if none has changed.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/gob"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/crdsmith/crdsmith/internal/base/parallel"
)

// maxBytes holds some thirty results of the largest known APIs.
const maxBytes = 256 << 20

// Digests holds the SHA-256 of files by path, and the entries that AddState makes.
type Digests = map[string][sha256.Size]byte

// stateSuffix ends the key of an entry of AddState. No path has it.
const stateSuffix = "\x00"

// AddState records what is at a path now: nothing, a file with some content, or a folder with some entries.
func AddState(to Digests, path string) {
	if _, isKnown := to[path+stateSuffix]; !isKnown {
		to[path+stateSuffix] = stateOf(path)
	}
}

func stateOf(path string) [sha256.Size]byte {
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

// Slot is the place of one result. A slot with no path holds nothing.
type Slot[T any] struct {
	path string
}

type entry[T any] struct {
	Inputs Digests
	Result T
	// Sizes are those of the contents, which follow the entry as they are. gob would copy each twice.
	Sizes []int
}

// Open returns the slot for a key, for this build of crdsmith.
func Open[T any](key []byte) Slot[T] {
	dir, dirErr := os.UserCacheDir()
	build, buildErr := buildIdentity()
	if errors.Join(dirErr, buildErr) != nil {
		return Slot[T]{}
	}
	name := sha256.Sum256(slices.Concat(build, key))
	return Slot[T]{filepath.Join(dir, "crdsmith", hex.EncodeToString(name[:20]))}
}

// buildIdentity returns the start of the executable, where the linker puts the
// hash of all its content.
func buildIdentity() ([]byte, error) {
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	start, err := io.ReadAll(io.LimitReader(file, 64<<10))
	return fmt.Append(start, info.Size()), err
}

// Get returns the stored result and contents, if every file that they were made from is unchanged.
func (s Slot[T]) Get() (result T, contents [][]byte, found bool) {
	data, err := os.ReadFile(s.path)
	if err != nil || len(data) < crc32.Size || binary.BigEndian.Uint32(data) != crc32.ChecksumIEEE(data[crc32.Size:]) {
		return result, nil, false
	}
	var stored entry[T]
	rest := bytes.NewBuffer(data[crc32.Size:])
	if gob.NewDecoder(rest).Decode(&stored) != nil {
		return result, nil, false
	}
	paths := make([]string, 0, len(stored.Inputs))
	for path := range stored.Inputs {
		paths = append(paths, path)
	}
	unchanged := parallel.Map(paths, func(path string) bool {
		if inspected, isState := strings.CutSuffix(path, stateSuffix); isState {
			return stateOf(inspected) == stored.Inputs[path]
		}
		content, err := os.ReadFile(path)
		// A file that was missing has the digest of an empty one.
		return (err == nil || errors.Is(err, fs.ErrNotExist)) && sha256.Sum256(content) == stored.Inputs[path]
	})
	if slices.Contains(unchanged, false) {
		return result, nil, false
	}
	_ = os.Chtimes(s.path, time.Time{}, time.Now()) // so that trim keeps it
	for _, size := range stored.Sizes {
		contents = append(contents, slices.Clip(rest.Next(size)))
	}
	return stored.Result, contents, true
}

// Put stores a result and some large contents with the files that it was made from. Concurrent runs
// each rename a whole entry into place.
func (s Slot[T]) Put(result T, inputs Digests, contents ...[]byte) {
	if s.path == "" {
		return
	}
	stored := entry[T]{Inputs: inputs, Result: result}
	for _, content := range contents {
		stored.Sizes = append(stored.Sizes, len(content))
	}
	data := bytes.NewBuffer(make([]byte, crc32.Size))
	dir := filepath.Dir(s.path)
	if gob.NewEncoder(data).Encode(stored) != nil || os.MkdirAll(dir, 0o700) != nil {
		return
	}
	whole := slices.Concat(append([][]byte{data.Bytes()}, contents...)...)
	binary.BigEndian.PutUint32(whole, crc32.ChecksumIEEE(whole[crc32.Size:]))
	file, err := os.CreateTemp(dir, "partial-")
	if err != nil {
		return
	}
	_, err = file.Write(whole)
	if errors.Join(err, file.Close()) != nil || os.Rename(file.Name(), s.path) != nil {
		_ = os.Remove(file.Name())
	}
	trim(dir, maxBytes)
}

// trim removes the entries that were used longest ago, down to limit bytes.
func trim(dir string, limit int64) {
	entries, _ := os.ReadDir(dir)
	var files []os.FileInfo
	for _, e := range entries {
		if info, err := e.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range files {
		if limit -= info.Size(); limit < 0 {
			_ = os.Remove(filepath.Join(dir, info.Name()))
		}
	}
}
