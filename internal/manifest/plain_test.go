package manifest

import (
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	kubeyaml "sigs.k8s.io/yaml"
)

// checkPlain holds a text that one parser has read against kubectl's conversion, and the other parser's findings.
func checkPlain(t *testing.T, text string) (isPlain bool) {
	t.Helper()
	got, isPlain := plainJSON(text)
	if !isPlain {
		return false
	}
	if want, err := kubeyaml.YAMLToJSON([]byte(text)); string(got) != string(want) {
		t.Errorf("%q: got %s, want %s, %v", text, got, want, err)
	}
	root := rootOf(text)
	if root == nil {
		return true
	}
	document := Document{Text: text, aliased: &atomic.Int64{}}
	if err := document.checkLimits(root); err != nil {
		t.Errorf("%q: %v", text, err)
	}
	if repeats := (Value{in: document, node: document.parsePlain}).Repeats(); len(repeats) > 0 {
		t.Errorf("%q: has repeats %v", text, repeats)
	}
	return true
}

func TestWhatIsPlain(t *testing.T) {
	nested := func(depth int) string { return "a: " + strings.Repeat("[", depth) + "1" + strings.Repeat("]", depth) }
	for text, want := range map[string]bool{
		"a: [on, 010, 1e3, 7.0, ~, 2001-01-01, '<', !!binary aGk=]": true,
		"a: x && y\n<<: {b: 1}":    true,
		nested(deepestNesting - 2): true,
		nested(deepestNesting):     false,
		"a: &x 1\nb: *x":           false,
		"a: {b: 1, b: 2}":          false,
		"a: {1: x, on: y}":         false,
		"a: .nan":                  false,
		"  a: 1\nb: 2":             false,
		"a: 1\n...\nb: 2":          false,
		"- a":                      false,
		"# nothing":                false,
	} {
		if got := checkPlain(t, text); got != want {
			t.Errorf("%.40q: got %t", text, got)
		}
	}
}

func TestPlainTextsMeanWhatTheyDoToKubectl(t *testing.T) {
	keys := strings.Fields(`a b "a" 'b' <<  ? on 1 ~ é -`)
	values := []string{
		"", "x", "no", "0x1F", "1_000", "9223372036854775808", "-.inf", "2001-01-01", "!!str 1", "!!float 1", `"\u00e9\n"`,
		"[a, {b: c}]", "{a: 1, a: 2}", "{<<: {a: 1}, b: 2}", "|\n    text", ">-\n    text\n\n    more", "&x 1", "*x", "1 # note",
	}
	random := rand.New(rand.NewPCG(1, 2))
	plain := 0
	for range 5000 {
		var text strings.Builder
		for range 1 + random.IntN(3) {
			text.WriteString(strings.Repeat("  ", random.IntN(4)/3))
			text.WriteString(keys[random.IntN(len(keys))] + ": " + values[random.IntN(len(values))] + "\n")
		}
		if checkPlain(t, text.String()) {
			plain++
		}
	}
	if plain < 1000 {
		t.Errorf("only %d texts were plain", plain)
	}
}
