package patternproof

import (
	"math/rand/v2"
	"regexp"
	"testing"
)

func TestPatternVerdictsAgreeWithRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	pattern := func() string {
		text := pick("", "^")
		for range 1 + random.IntN(3) {
			text += pick("a", "b", "[ab]", "[^a]", ".", "(a|bc)", "(?i:A)") + pick("", "", "*", "+", "?", "{1,2}")
		}
		return text + pick("", "$")
	}
	texts := []string{""}
	for i := 0; len(texts[i]) < 5; i++ {
		texts = append(texts, texts[i]+"a", texts[i]+"b", texts[i]+"c", texts[i]+"A")
	}
	verdicts := map[Verdict]int{}
	for range 500 {
		old, current := regexp.MustCompile(pattern()), regexp.MustCompile(pattern())
		isNewlyRefused := func(text string) bool { return old.MatchString(text) && !current.MatchString(text) }
		example, got := Query{Matches: []string{old.String()}, Avoids: []string{current.String()}, Longest: 99}.Example()
		verdicts[got]++
		if got == Found && !isNewlyRefused(example) {
			t.Errorf("%s to %s: %q is no example", old, current, example)
		}
		for _, text := range texts {
			if got == None && isNewlyRefused(text) {
				t.Fatalf("%s to %s passed, but refuses %q", old, current, text)
			}
		}
	}
	if verdicts[Found] == 0 || verdicts[None] == 0 || verdicts[Undecided] > 0 {
		t.Errorf("verdicts: %v", verdicts)
	}
}
