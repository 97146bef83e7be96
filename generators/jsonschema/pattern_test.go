package jsonschema

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestPatternsAreWrittenInTheSharedSyntax(t *testing.T) {
	for pattern, want := range map[string]string{
		`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`: `^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`,
		`^\d{1,3}\.[\w\-]+?\p{L}\/$`:      `^\d{1,3}\.[\w\-]+?\p{L}\/$`,

		`(?i)\Ano.\z`:           `^[Nn][Oo][^\n]$`,
		`(?s).`:                 `[\w\W]`,
		`\S\s`:                  `[^\t\n\x0c\r ][\t\n\x0c\r ]`,
		`\pL\PN`:                `[\p{L}][^\p{N}]`,
		`\p{L}\-\p{Nd}`:         `[\p{L}]-[\p{Nd}]`,
		`\p{Ogham}`:             "[\u1680-\u169c]",
		`\x{0020}\x{1F600}\101`: ` 😀A`,
		`[[:xdigit:]][\d-x]`:    `[0-9A-Fa-f][\-0-9x]`,
		`[]a][^]a]`:             `[\]a][^\]a]`,
		`a{,2}]`:                `a\{,2\}\]`,
		`(?P<n>ab|c)\Q+\E^*`:    `(ab|c)\+(?:^)*`,
	} {
		if got, isTranslated := portablePattern(pattern); got != want || !isTranslated {
			t.Errorf("%s: got %s, want %s", pattern, got, want)
		}
	}
	for _, pattern := range []string{`(?m)^a`, `a|(?m:b$)`, `(?=a)`} {
		if got, isTranslated := portablePattern(pattern); isTranslated {
			t.Errorf("%s: got %s, want no translation", pattern, got)
		}
	}
}

var (
	patternPieces = strings.Fields(`a b k é 中 😀 - , 1 / : . ^ $ | ( ( ) ) (?: (?i) (?s) (?U) (?i: (?P<n> (?<m> * + ? *? {2} {1,} {0,2} {,2} {01} { }
		[ [ [^ ] ] [a-k] [^a] [\w-] [+--] [[:alpha:]] [:^digit:] \d \D \s \S \w \W \b \A \z \a \v \n \r \0 \101 \x41 \x{e9} \x{d800}
		\- \_ \: \. \/ \] \\ \^ \Q \E \pL \PL \p{L} \P{Lu} \p{^Ll} \p{Nd} \p{Z} \p{Han} \P{Greek} \p{Any}`)
	textPieces = strings.Split("a a b k A K \u212a é É 中 α 😀 - , + 1 ٣ _ / : . ^ [ ] { } \\ \a \v \n \r \t \u00a0 \u2028 \ufeff \ufffd", " ")
)

// sample is a translated pattern, with the server's verdict on some strings.
type sample struct {
	Original, Portable string
	Matches            map[string]bool
}

func seededSamples(t *testing.T) []sample {
	random := rand.New(rand.NewPCG(1, 2))
	join := func(pieces []string, count int) string {
		var text string
		for range count {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	var samples []sample
	for len(samples) < 5000 {
		pattern := join(patternPieces, 1+random.IntN(5))
		original, err := regexp.Compile(pattern)
		if err != nil {
			continue
		}
		portable, isTranslated := portablePattern(pattern)
		if !isTranslated {
			t.Fatalf("%s has no translation", pattern)
		}
		matches := map[string]bool{}
		for range 60 {
			text := join(textPieces, random.IntN(4))
			matches[text] = original.MatchString(text)
		}
		samples = append(samples, sample{pattern, portable, matches})
	}
	return samples
}

func TestGoReadsATranslationAsTheOriginal(t *testing.T) {
	for _, s := range seededSamples(t) {
		portable, err := regexp.Compile(s.Portable)
		if err != nil || !sharedSyntax.MatchString(s.Portable) {
			t.Fatalf("%s became %s, which is outside the shared syntax (%v)", s.Original, s.Portable, err)
		}
		for text, want := range s.Matches {
			if portable.MatchString(text) != want {
				t.Fatalf("%s became %s, which differs on %q", s.Original, s.Portable, text)
			}
		}
	}
}

func TestJavaScriptReadsATranslationAsGoReadsTheOriginal(t *testing.T) {
	node, err := exec.LookPath("node")
	if err != nil {
		t.Skip("node is not on PATH")
	}
	input, err := json.Marshal(seededSamples(t))
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(node, "-e", `
		for (const s of JSON.parse(require("fs").readFileSync(0, "utf8"))) {
			const portable = new RegExp(s.Portable, "u");
			for (const [text, want] of Object.entries(s.Matches)) {
				if (portable.test(text) !== want) console.log(s.Original, "became", s.Portable, "which differs on", JSON.stringify(text));
			}
		}`)
	cmd.Stdin = bytes.NewReader(input)
	if differences, err := cmd.CombinedOutput(); err != nil || len(differences) > 0 {
		t.Errorf("%v\n%.2000s", err, differences)
	}
}
