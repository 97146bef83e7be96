package cache

import (
	"crypto/sha256"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestAResultLastsWhileItsInputsDo(t *testing.T) {
	dir := t.TempDir()
	slot := Slot[string]{filepath.Join(dir, "slot")}
	slot.Put("result", Digests{filepath.Join(dir, "input"): sha256.Sum256([]byte("one"))})
	for content, want := range map[string]string{"one": "result", "two": ""} {
		testmodule.Write(t, dir, map[string]string{"input": content})
		if got, _, _ := slot.Get(&Files{}); got != want {
			t.Errorf("with input %q, got %q", content, got)
		}
	}
}

func TestDamageIsAMiss(t *testing.T) {
	slot := Slot[string]{filepath.Join(t.TempDir(), "slot")}
	slot.Put("result", nil, []byte("content"))
	whole, err := os.ReadFile(slot.path)
	testmodule.Check(t, err)
	for i := range whole {
		flipped := slices.Clone(whole)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{whole[:i], flipped} {
			testmodule.Check(t, os.WriteFile(slot.path, damaged, 0o600))
			if got, _, found := slot.Get(&Files{}); found {
				t.Fatalf("damage at byte %d gave %q", i, got)
			}
		}
	}
}

func TestACacheThatCannotBeWrittenIsAMiss(t *testing.T) {
	dir := t.TempDir()
	testmodule.Write(t, dir, map[string]string{"file": ""})
	for _, slot := range []Slot[string]{{}, {filepath.Join(dir, "file", "slot")}} {
		slot.Put("result", nil)
		if got, _, found := slot.Get(&Files{}); found {
			t.Errorf("%q gave %q", slot.path, got)
		}
	}
}

func TestConcurrentRunsSeeWholeResults(t *testing.T) {
	slot := Slot[string]{filepath.Join(t.TempDir(), "slot")}
	var runs sync.WaitGroup
	for _, letter := range "abcdefgh" {
		runs.Go(func() {
			for range 20 {
				slot.Put(strings.Repeat(string(letter), 100_000), nil)
				if got, _, found := slot.Get(&Files{}); !found || strings.Count(got, got[:1]) != 100_000 {
					t.Errorf("found %t, with %d bytes", found, len(got))
				}
			}
		})
	}
	runs.Wait()
}

func TestTrimKeepsWhatWasUsedLast(t *testing.T) {
	dir := t.TempDir()
	for i, name := range []string{"a", "b", "c"} {
		testmodule.Write(t, dir, map[string]string{name: "0123456789"})
		testmodule.Check(t, os.Chtimes(filepath.Join(dir, name), time.Time{}, time.Unix(int64(1000+i), 0)))
	}
	trim(dir, 25)
	if got := slices.Sorted(maps.Keys(testmodule.Read(t, dir))); !slices.Equal(got, []string{"b", "c"}) {
		t.Errorf("kept %v", got)
	}
}
