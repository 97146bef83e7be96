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
	"encoding/gob"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const folder = "crdsmith"

// maxBytes holds the clients of the largest known API, with room for its edits.
const maxBytes = 1 << 30

// Slot is the place of one result. A slot with no path holds nothing.
type Slot[T any] struct {
	path string
}

type entry[T any] struct {
	Inputs Digests
	Result T
	// Sizes holds the length of each content. The contents are stored as raw bytes, since gob would copy each twice.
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
	return Slot[T]{filepath.Join(dir, folder, hex.EncodeToString(name[:20]))}
}

// buildIdentity returns a digest of the executable's size and start. The linker puts a hash of the whole
// executable there.
var buildIdentity = sync.OnceValues(func() ([]byte, error) {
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
	digest := sha256.Sum256(fmt.Append(start, info.Size()))
	return digest[:], err
})

// Get returns the stored result and contents, if every file that they were made from is unchanged.
func (s Slot[T]) Get(files *Files) (result T, contents [][]byte, found bool) {
	file, err := os.Open(s.path)
	if err != nil {
		return result, nil, false
	}
	defer func() { _ = file.Close() }()
	parts, err := readTable(file)
	if err != nil {
		return result, nil, false
	}
	var joined []byte
	var reading errgroup.Group
	reading.Go(func() (err error) {
		joined, err = parts.Contents.read(file)
		return err
	})
	var stored entry[T]
	encoded, err := parts.Entry.read(file)
	isCurrent := err == nil && gob.NewDecoder(bytes.NewReader(encoded)).Decode(&stored) == nil && files.match(stored.Inputs)
	if reading.Wait() != nil || !isCurrent {
		return result, nil, false
	}
	rest := bytes.NewBuffer(joined)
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
	var encoded bytes.Buffer
	dir := filepath.Dir(s.path)
	if gob.NewEncoder(&encoded).Encode(stored) != nil || os.MkdirAll(dir, 0o700) != nil {
		return
	}
	file, err := os.CreateTemp(dir, "partial-")
	if err != nil {
		return
	}
	err = writeParts(file, encoded.Bytes(), slices.Concat(contents...))
	if errors.Join(err, file.Close()) != nil || os.Rename(file.Name(), s.path) != nil {
		_ = os.Remove(file.Name())
	}
}

// Trim keeps the cache to its size. It is called once, after the last Put of a run.
func Trim() {
	if dir, err := os.UserCacheDir(); err == nil {
		trim(filepath.Join(dir, folder), maxBytes)
	}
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
