package crd

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

var (
	usualPieces = []string{"a", "Name", "spec", "of the ", "a word ", "longerThanMostOthers", "x-k8s", "v1", ".", ", "}
	oddPieces   = []string{
		"\n", "\n", "\n\n", " ", "  ", ":", ": ", "#", " #", "-", "- ", "---", "'", `"`, "\t", "\r", "é", "\u2028", "\u0085",
		"y", "No", "true", "NULL", "~", "1", "10", "2", "1e3", "1:20", "_", "[", "{", "|", ">", "&", "*", "!", "%", "@", "`", "?",
	}
)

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
	if s.IntN(8) > 0 {
		return []string{"type", "items", "Type", "typeName", "x-a", "x-b", "xa", "description"}[s.IntN(8)]
	}
	return []string{"k2", "k10", "k_", "kZ", "k", "on", "$ref", "a b", "a:", strings.Repeat("k", 128), strings.Repeat("k", 129)}[s.IntN(11)]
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
	for seed := range uint64(2000) {
		s := sampler{rand.New(rand.NewPCG(seed, 0))}
		content := s.object(4)
		content["zz"] = "last"
		for range s.IntN(2) * s.IntN(45) {
			content = map[string]any{"properties": content}
		}
		want, wantErr := yaml.Marshal(content)
		content, _ = contentOf(content)
		got, err := document(content)
		if err != nil || wantErr != nil || string(got) != "---\n"+string(want) {
			t.Fatalf("seed %d: got (%v)\n%s\nwant (%v)\n%s", seed, err, got, wantErr, want)
		}
	}
}

func TestKeysThatTheLibraryLeavesToChanceHaveOneOrder(t *testing.T) {
	for range 50 {
		got, err := document(map[string]any{"load1m": true, "load5m": true, "load15m": true})
		if want := "---\nload15m: true\nload1m: true\nload5m: true\n"; err != nil || string(got) != want {
			t.Fatalf("got %q, %v", got, err)
		}
	}
}
