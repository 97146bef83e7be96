package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/markerset"
	"github.com/crdsmith/crdsmith/markers"
)

var markerName = regexp.MustCompile(`^\++\s*([\pL\pN_./:-]*)`)

// splitName returns what stands where a marker's name would, arguments included up
// to the first equals sign, and the text after that.
func splitName(text string) (written, rest string) {
	match := markerName.FindStringSubmatch(text)
	return match[1], text[len(match[0]):]
}

// looksOwn reports whether a marker's text is meant for crdsmith, typo or not.
func looksOwn(text string) bool {
	written, _ := splitName(text)
	prefix, _, _ := strings.Cut(written, ":")
	_, distance := suggest.Nearest(prefix, []string{"crdsmith"})
	return distance <= 1
}

// guess is the known marker that a text most likely means.
type guess struct {
	name string
	// corrected is the text rewritten to that marker, or "" if that does not parse.
	corrected string
	distance  int
}

var looseSeparators = strings.NewReplacer(".", ":", "::", ":")

// guessMarker tries the whole name and then ever shorter starts of it, since a name
// may run into its first argument, as in resource:scope= or Minimum:1.
func guessMarker(vocabulary *markerset.Vocabulary, text string) guess {
	written, rest := splitName(text)
	if name := withWordsOf(written, vocabulary.Names()); name != "" {
		return guess{name: name, corrected: rewrite(vocabulary, name, rest), distance: 1}
	}
	best := guess{distance: len(text) + 1}
	for end := len(written); end > 0; end = strings.LastIndexAny(written[:end], ":.") {
		name, distance := suggest.Nearest(looseSeparators.Replace(written[:end]), vocabulary.Names())
		if distance > best.distance {
			continue
		}
		next := guess{name, rewrite(vocabulary, name, written[end:]+rest), distance}
		// +genclient:typo starts with a whole name, but means one of the longer ones.
		isOnlyAPrefix := end < len(written) && distance == 0 && next.corrected == "" && hasLongerNames(vocabulary, name)
		isCloser := distance < best.distance && !isOnlyAPrefix
		isFirstToParse := next.corrected != "" && best.corrected == ""
		if isCloser || isFirstToParse {
			best = next
		}
	}
	return best
}

// guessByLastWord is for a name whose start is wrong. It returns the marker that ends in the same word, as
// +k8s:immutable does for +crdsmith:immutable. Or it returns the one that has the word as an argument, as
// +kubebuilder:resource:path=x does for +kubebuilder:path=x. It returns "" unless there is just one.
func guessByLastWord(vocabulary *markerset.Vocabulary, text string) string {
	written, rest := splitName(text)
	lastWord := func(name string) string { return name[strings.LastIndex(name, ":")+1:] }
	prefix, _, _ := strings.Cut(written, ":")
	var byName, byArgument []string
	for _, name := range vocabulary.Names() {
		switch {
		case strings.Contains(name, ":items:"):
		case strings.EqualFold(lastWord(name), lastWord(written)):
			byName = append(byName, rewrite(vocabulary, name, rest))
		case strings.HasPrefix(name, prefix+":") && slices.Contains(vocabulary.Form(vocabulary.Named(name)).Arguments(), lastWord(written)):
			byArgument = append(byArgument, rewrite(vocabulary, name, lastWord(written)+rest))
		}
	}
	for _, candidates := range [][]string{byName, byArgument} {
		if candidates = slices.DeleteFunc(candidates, func(c string) bool { return c == "" }); len(candidates) == 1 {
			return candidates[0]
		}
	}
	return ""
}

// withWordsOf returns the name that has the same parts in any order, or "".
func withWordsOf(written string, names []string) string {
	words := func(name string) []string { return slices.Sorted(strings.SplitSeq(strings.ToLower(name), ":")) }
	wanted := words(written)
	for _, name := range names {
		if len(name) == len(written) && !strings.EqualFold(name, written) && slices.Equal(words(name), wanted) {
			return name
		}
	}
	return ""
}

func hasLongerNames(vocabulary *markerset.Vocabulary, name string) bool {
	return slices.ContainsFunc(vocabulary.Names(), func(other string) bool { return strings.HasPrefix(other, name+":") })
}

var spacedEquals = regexp.MustCompile(`^(\w*)\s*=\s*`)

// rewrite returns a marker with loosely written arguments, or "" if it does not parse.
func rewrite(vocabulary *markerset.Vocabulary, name, arguments string) string {
	definition := vocabulary.Named(name)
	arguments = strings.TrimLeft(arguments, " \t:=.,;")
	text := "+" + name
	switch form := vocabulary.Form(definition); {
	case arguments == "":
	case form.TakesNothing() || definition == markers.Genclient:
		return ""
	case form.TakesOneValue():
		text += "=" + arguments
	default:
		text += ":" + spacedEquals.ReplaceAllString(arguments, "$1=")
	}
	if _, err := vocabulary.Parse(definition, text); err != nil || vocabulary.Find(text) == nil {
		return ""
	}
	return text
}

// isCloseTo reports whether the written name is a likely typo of the guess. It skips the parts that both names start
// with: after a long prefix such as kubebuilder:validation:, any ending would look close.
func (g guess) isCloseTo(written string) bool {
	if g.distance <= typoInAny {
		return true
	}
	given, meant := strings.Split(looseSeparators.Replace(written), ":"), strings.Split(g.name, ":")
	given = given[:min(len(given), len(meant))]
	for len(given) > 1 && strings.EqualFold(given[0], meant[0]) {
		given, meant = given[1:], meant[1:]
	}
	return suggest.Close(strings.Join(given, ":"), []string{strings.Join(meant, ":")}) != ""
}

// hasNoRival reports whether no other marker is as close to the written name as the guess. It keeps --fix from
// choosing between, say, MinItems and MaxItems.
func (g guess) hasNoRival(vocabulary *markerset.Vocabulary, written string) bool {
	others := slices.DeleteFunc(slices.Clone(vocabulary.Names()), func(name string) bool { return name == g.name })
	_, next := suggest.Nearest(written, others)
	return g.distance == 0 || next > g.distance
}
