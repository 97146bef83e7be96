package adopt

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	notInName = regexp.MustCompile(`[^a-z0-9]+`)
	// commonWords tell no folder from another.
	commonWords = []string{
		"config", "pkg", "crd", "crds", "bases", "api", "apis", "generated", "client", "go", "rbac", "role", "roles",
		"webhook", "manifests", "openapi", "internal",
	}
)

// nameSteps calls each step after its output. Where several make the same, a word of its place
// tells each from the others: charts-crds and deploy-crds, or core-role and agent-role.
func (a *adoption) nameSteps() {
	steps := where(a.steps, func(s *step) bool { return s.fate != leftAlone })
	var taken []string
	for _, s := range steps {
		sameOutput := where(steps, func(other *step) bool { return other != s && other.output == s.output })
		base := strings.Join(append(a.tellingWords(s, sameOutput), s.output), "-")
		s.name = base
		for n := 2; slices.Contains(taken, s.name); n++ {
			s.name = base + "-" + strconv.Itoa(n)
		}
		taken = append(taken, s.name)
	}
}

// tellingWords returns the first word of a step's place that no other step with the same output has.
// If there is no such word, it returns the first and the last.
func (a *adoption) tellingWords(s *step, sameOutput []*step) []string {
	words := a.wordsOf(s)
	if len(sameOutput) == 0 || len(words) == 0 {
		return nil
	}
	for _, word := range words {
		if !slices.ContainsFunc(sameOutput, func(other *step) bool { return slices.Contains(a.wordsOf(other), word) }) {
			return []string{word}
		}
	}
	return slices.Compact([]string{words[0], words[len(words)-1]})
}

// wordsOf returns the telling parts of a step's place.
func (a *adoption) wordsOf(s *step) []string {
	place := strings.ToLower(a.relative(s.place))
	if slices.Contains(s.files, s.place) {
		place = strings.TrimSuffix(place, filepath.Ext(place))
	}
	var words []string
	for name := range strings.SplitSeq(place, "/") {
		telling := where(notInName.Split(name, -1), func(word string) bool {
			return !slices.Contains(commonWords, word) && strings.ContainsFunc(word, unicode.IsLetter)
		})
		if len(telling) > 0 {
			words = append(words, strings.Join(telling, "-"))
		}
	}
	return words
}
