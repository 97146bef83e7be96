package yamltext

import (
	"bytes"
	"encoding/json"
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

var (
	usualPieces = []string{"a", "Name", "spec", "of the ", "a word ", "longerThanMostOthers", "x-k8s", "v1", ".", ", "}
	oddPieces   = []string{
		"\n", "\n", "\n\n", " ", "  ", ":", ": ", "#", " #", "-", "- ", "---", "'", `"`, "\t", "\r", "é", "\u2028", "\u0085",
		"\u00a0", "\ufeff", "😀", "\\", "\x00", "\x1b", "\xff", "...", "0", "0x1f", "0o7", "0b1", "+", "e", ".5", ".inf", "2001-1-2", " 3:4:5", "<<", "=",
		"y", "No", "true", "NULL", "~", "1", "10", "2", "1e3", "1:20", "_", "[", "{", "|", ">", "&", "*", "!", "%", "@", "`", "?",
	}
)

var seeds = flag.Uint64("seeds", 10_000, "how many random documents to compare")

type sampler struct{ *rand.Rand }

func (s sampler) text(mostPieces int) string {
	var text strings.Builder
	for range s.IntN(mostPieces + 1) {
		pieces := usualPieces
		if s.IntN(mostPieces) == 0 {
			pieces = oddPieces
		}
		text.WriteString(pieces[s.IntN(len(pieces))])
	}
	return text.String()
}

// key avoids sets of keys that the library's order leaves to chance.
func (s sampler) key() string {
	if s.IntN(8) > 1 {
		return []string{"type", "items", "Type", "typeName", "x-a", "x-b", "xa", "description"}[s.IntN(8)]
	}
	keys := []string{
		"k2", "k10", "k102", "k12", "k02", "k_", "kZ", "ké", "k", "", "on", "$ref", "a b", "a:", "a\nb", "a\tb",
		strings.Repeat("k", 128), strings.Repeat("k", 129), strings.Repeat("long key ", 20),
	}
	return keys[s.IntN(len(keys))]
}

func (s sampler) object(depth int) map[string]any {
	object := map[string]any{}
	for range s.IntN(5) {
		object[s.key()] = s.value(depth - 1)
	}
	return object
}

func (s sampler) value(depth int) any {
	switch choice := s.IntN(10); {
	case choice < 3 && depth > 0:
		return s.object(depth)
	case choice < 5 && depth > 0:
		items := make([]any, s.IntN(3))
		for i := range items {
			items[i] = s.value(depth - 1)
		}
		return items
	case choice == 5:
		return []any{true, int64(-3), 1e6, 1e19, 1e21, 1.5, nil}[s.IntN(7)]
	}
	return s.text([]int{2, 6, 40}[s.IntN(3)])
}

func TestADocumentHasTheBytesOfControllerGensLibrary(t *testing.T) {
	for seed := range *seeds {
		s := sampler{rand.New(rand.NewPCG(seed, 0))}
		content := s.object(4)
		content["zz"] = "last"
		for range s.IntN(2) * s.IntN(45) {
			content = map[string]any{"properties": content}
		}
		want, wantErr := yaml.Marshal(content)
		text, _ := json.Marshal(content)
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		testmodule.Check(t, decoder.Decode(&content))
		// The library cannot read its own JSON if NEL stands before three dashes or dots.
		if wantErr != nil && bytes.Contains(text, []byte("\u0085")) {
			continue
		}
		if got := Document(content); string(got) != "---\n"+string(want) {
			t.Fatalf("seed %d:\n%s", seed, udiff.Unified("the library", "Document", "---\n"+string(want), string(got)))
		}
	}
}

func TestKeysThatTheLibraryLeavesToChanceHaveOneOrder(t *testing.T) {
	for range 50 {
		got := Document(map[string]any{"load1m": true, "load5m": true, "load15m": true})
		if want := "---\nload15m: true\nload1m: true\nload5m: true\n"; string(got) != want {
			t.Fatalf("got %q", got)
		}
	}
}
