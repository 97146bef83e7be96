package lint

import (
	"cmp"
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var unknownMarker = rule{
	Rule: mistake("unknown-marker", diag.Warning, "A marker's name, letter case or punctuation is wrong."),
	pkg: func(r reporter, s source) {
		for _, m := range s.unread() {
			if s.vocabulary().Find(m.Text) == nil {
				checkUnknownName(r, s, m)
			}
		}
		for comment := range s.comments {
			checkMissingPlus(r, s, comment)
		}
	},
	client: checkClientVerbs,
}

// Edit distances.
const (
	// typoInOurs is the most by which a prefix such as kubebuilder is still recognised,
	// and by which --fix corrects a name.
	typoInOurs = 2
	// typoInAny is the most for a name that could as well be another tool's.
	typoInAny = 1
)

// shortK8sTag is the length below which +k8s: tags of other tools are one letter apart.
const shortK8sTag = 12

var (
	// otherTools are markers that look like ours but are read elsewhere.
	otherTools = []string{
		"kubebuilder:scaffold", "kubebuilder:docs-gen", "kubebuilder:controller", "kubebuilder:informers",
	}
	// lookalikes are other tools' markers, and words, one letter away from ours.
	lookalikes = []string{"defaults", "defaulter", "require", "requires", "optionals"}
)

func checkUnknownName(r reporter, s source, m *load.Marker) {
	vocabulary := s.vocabulary()
	written, _ := splitName(m.Text)
	isOtherTools := slices.ContainsFunc(otherTools, func(prefix string) bool {
		return strings.HasPrefix(written, prefix)
	})
	if written == "" || isOtherTools || slices.Contains(lookalikes, written) {
		return
	}
	meant := guessMarker(vocabulary, m.Text)
	if !isMeantForUs(m.Text, meant) {
		return
	}

	if meant.distance <= typoInOurs {
		r = r.weighing(s, m, cmp.Or(meant.corrected, "+"+meant.name))
	}
	r = r.about(m.Text)
	byLastWord := guessByLastWord(vocabulary, m.Text)
	// The server refuses that marker, so its right spelling is no advice.
	if strings.HasSuffix(meant.name, ":UniqueItems") && meant.isCloseTo(written) || strings.HasPrefix(byLastWord, validationPrefix+"UniqueItems") {
		r.reportf(m.Pos, "%s has no effect, and the server refuses UniqueItems; "+
			"write +listType=set, or for structs +listType=map with a +listMapKey", m.Text)
		return
	}

	var finding diag.Diagnostic
	switch hasRightName := meant.distance == 0 && strings.Contains(m.Text, meant.name); {
	case hasRightName && meant.corrected != "":
		finding = r.findingf(m.Pos, "%s has no effect, because of its spaces or punctuation; write %s",
			m.Text, meant.corrected)
	case hasRightName:
		finding = r.findingf(m.Pos, "%s has no effect, because of what follows its name; write %s on a line of its own",
			m.Text, vocabulary.Named(meant.name).Usage())
	case !meant.isCloseTo(written) && byLastWord != "":
		finding = r.findingf(m.Pos, "unknown marker +%s has no effect; did you mean %s?", written, byLastWord)
	case !meant.isCloseTo(written):
		finding = r.findingf(m.Pos,
			"unknown marker +%s has no effect; remove it, or find the right one with crdsmith markers", written)
	default:
		finding = r.findingf(m.Pos, "unknown marker +%s has no effect; did you mean +%s?",
			strings.TrimRight(written, ":"), meant.name)
	}
	if meant.corrected != "" && meant.distance <= typoInOurs && meant.hasNoRival(vocabulary, written) {
		finding.Fix = &diag.Fix{Old: m.Text, New: meant.corrected}
	}
	r.list.Add(finding)
}

// isMeantForUs tells a misspelt marker from prose and from other tools' markers.
func isMeantForUs(text string, meant guess) bool {
	written, _ := splitName(text)
	prefix, _, hasColon := strings.Cut(written, ":")
	_, prefixDistance := suggest.Nearest(prefix, []string{"kubebuilder", "genclient", "crdsmith"})
	if hasColon && prefixDistance <= typoInOurs {
		return true
	}
	isOtherK8sTag := meant.distance > 0 && strings.HasPrefix(written, "k8s:") && len(written) < shortK8sTag
	return meant.distance <= typoInAny && !isOtherK8sTag && !isProse(text, meant)
}

// isProse goes by a space after the plus or after the first word.
func isProse(text string, meant guess) bool {
	written, rest := splitName(text)
	if strings.Contains(written, ":") || strings.HasPrefix(strings.TrimSpace(rest), "=") {
		return false
	}
	if hasSpaceAfterPlus := text[1] == ' '; hasSpaceAfterPlus {
		return rest != "" || meant.distance > 0
	}
	return rest != "" && written != meant.name
}

var withoutPlus = regexp.MustCompile(`^//\s*((?:kubebuilder|crdsmith|genclient):\S.*)$`)

func checkMissingPlus(r reporter, s source, comment *ast.Comment) {
	match := withoutPlus.FindStringSubmatchIndex(comment.Text)
	if match == nil {
		return
	}
	start := match[2]
	text := strings.TrimSpace(comment.Text[start:])
	definition := s.vocabulary().Find("+" + text)
	if definition == nil {
		return
	}
	if _, err := s.vocabulary().Parse(definition, "+"+text); err == nil {
		pos := s.Program.Position(comment.Pos() + token.Pos(start))
		finding := r.findingf(pos, "%s has no effect without its plus; write +%s", text, text)
		finding.Fix = &diag.Fix{Old: text, New: "+" + text}
		r.list.Add(finding)
	}
}

func checkClientVerbs(r reporter, k *model.Kind) {
	var known []string
	for _, verb := range model.StandardVerbs {
		known = append(known, string(verb))
	}
	for _, m := range k.Type.Markers.All(markers.OnlyVerbs, markers.SkipVerbs) {
		for _, verb := range model.VerbsIn(m) {
			if !slices.Contains(known, verb) {
				r.reportf(m.Pos, "unknown verb %q in +%s has no effect; %s", verb, m.Def.Name, suggest.Hint(verb, known))
			}
		}
	}
}
