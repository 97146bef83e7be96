package lint

import (
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/suggest"
	"github.com/crdsmith/crdsmith/internal/vocab"
)

func isOwn(text string) bool {
	prefix, _, _ := strings.Cut(nameIn(text), ":")
	_, distance := suggest.Nearest(prefix, []string{"crdsmith"})
	return distance <= 1
}

var markerName = regexp.MustCompile(`^\++\s*([\pL\pN_./:-]*)`)

// nameIn returns what stands where a marker's name would, arguments included
// up to the first equals sign.
func nameIn(text string) string { return markerName.FindStringSubmatch(text)[1] }

// unread checks the lines that no generator reads.
func (s source) unread() {
	for _, m := range s.pkg.Comments {
		switch {
		case m.Name != "" || strings.HasPrefix(m.Text, "+"+vocab.IgnoreName+"="):
		case s.isKnown(m.Text):
			s.misplaced(m)
		default:
			s.unknown(m)
		}
	}
	s.blockComments()
}

func (s source) isKnown(text string) bool {
	targets := s.prog.Vocabulary.Targets(text)
	return len(targets) > 0 && (s.prog.Vocabulary.Lookup(text, targets[0]).Name != vocab.Genclient || !strings.HasPrefix(text, "+genclient:"))
}

// otherTools are markers that look like ours but are read elsewhere.
var otherTools = []string{"kubebuilder:scaffold", "kubebuilder:docs-gen", "kubebuilder:controller", "kubebuilder:informers"}

// lookalikes are other tools' markers, and words, one letter away from ours.
var lookalikes = []string{"defaults", "defaulter", "require", "requires", "optionals"}

func (s source) unknown(m *load.Marker) {
	written := nameIn(m.Text)
	if written == "" || slices.Contains(lookalikes, written) || slices.ContainsFunc(otherTools, func(prefix string) bool { return strings.HasPrefix(written, prefix) }) {
		return
	}
	meant, corrected, distance := s.closest(m.Text)
	prefix, _, hasColon := strings.Cut(written, ":")
	_, prefixDistance := suggest.Nearest(prefix, []string{"kubebuilder", "genclient", "crdsmith"})
	isOurs := hasColon && prefixDistance <= 2
	// Prose has a space after the plus or after the first word, and no equals sign there.
	rest := m.Text[len(markerName.FindString(m.Text)):]
	isProse := !hasColon && !strings.HasPrefix(strings.TrimSpace(rest), "=") && (m.Text[1] == ' ' && (rest != "" || distance > 0) || rest != "" && written != meant)
	if !isOurs && (distance > 1 || isProse || distance > 0 && strings.HasPrefix(written, "k8s:") && len(written) < 12) {
		return
	}
	rule := diag.UnknownMarker
	if isOwn(m.Text) {
		rule = diag.OwnMarker
	}
	finding := diag.New(rule, m.Pos, "unknown marker +%s has no effect; did you mean +%s?", strings.TrimRight(written, ":"), meant)
	switch {
	case distance == 0 && strings.Contains(m.Text, meant) && corrected != "":
		finding.Message = m.Text + " has no effect, because of its spaces or punctuation; write " + corrected
	case distance == 0 && strings.Contains(m.Text, meant):
		finding.Message = m.Text + " has no effect, because of what follows its name; write " + vocab.Usage(s.prog.Vocabulary.Definition(meant)) + " on a line of its own"
	case distance > max(4, len(written)/3):
		finding.Message = "unknown marker +" + written + " has no effect; remove it, or find the right one with crdsmith markers"
	}
	if corrected != "" && distance <= 2 && s.isOnlyCandidate(written, meant, distance) {
		finding.Fix = &diag.Fix{Old: m.Text, New: corrected}
	}
	s.report.Add(finding)
}

// closest returns the known marker that text most likely means, and text
// rewritten to it if that parses.
func (s source) closest(text string) (meant, corrected string, distance int) {
	names, written := s.prog.Vocabulary.Names(), nameIn(text)
	after := text[len(markerName.FindString(text)):]
	distance = len(text) + 1
	// The name may run into its first argument: resource:scope=, Minimum:1.
	for end := len(written); end > 0; end = strings.LastIndexAny(written[:end], ":.") {
		name, d := suggest.Nearest(strings.NewReplacer(".", ":", "::", ":").Replace(written[:end]), names)
		if d > distance {
			continue
		}
		rewritten := s.rewrite(name, written[end:]+after)
		if d < distance && (rewritten != "" || end == len(written) || d > 0 || !s.hasLongerNames(name)) || rewritten != "" && corrected == "" {
			meant, corrected, distance = name, rewritten, d
		}
	}
	return meant, corrected, distance
}

// hasLongerNames reports whether name is also the start of others, as genclient is.
func (s source) hasLongerNames(name string) bool {
	return slices.ContainsFunc(s.prog.Vocabulary.Names(), func(other string) bool { return strings.HasPrefix(other, name+":") })
}

var spacedEquals = regexp.MustCompile(`^(\w*)\s*=\s*`)

func (s source) rewrite(name, arguments string) string {
	definition := s.prog.Vocabulary.Definition(name)
	arguments = strings.TrimLeft(arguments, " \t:=.,;")
	text := "+" + name
	switch {
	case arguments == "":
	case definition.Empty() || name == vocab.Genclient:
		return ""
	case definition.AnonymousField():
		text += "=" + arguments
	default:
		text += ":" + spacedEquals.ReplaceAllString(arguments, "$1=")
	}
	if _, err := vocab.Parse(definition, text); err != nil || !s.isKnown(text) {
		return ""
	}
	return text
}

// isOnlyCandidate keeps --fix from choosing between, say, MinItems and MaxItems.
func (s source) isOnlyCandidate(written, meant string, distance int) bool {
	others := slices.DeleteFunc(slices.Clone(s.prog.Vocabulary.Names()), func(name string) bool { return name == meant })
	_, next := suggest.Nearest(written, others)
	return distance == 0 || next > distance
}

var withoutPlus = regexp.MustCompile(`^//\s*((?:kubebuilder|crdsmith|genclient):\S.*)$`)

func (s source) missingPlus() {
	for _, file := range s.pkg.Loaded.Syntax {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				at := withoutPlus.FindStringSubmatchIndex(comment.Text)
				if at == nil {
					continue
				}
				text := strings.TrimSpace(comment.Text[at[2]:])
				if targets := s.prog.Vocabulary.Targets("+" + text); len(targets) > 0 {
					if _, err := vocab.Parse(s.prog.Vocabulary.Lookup("+"+text, targets[0]), "+"+text); err == nil {
						finding := diag.New(diag.UnknownMarker, s.prog.Position(comment.Pos()+token.Pos(at[2])), "%s has no effect without its plus; write +%s", text, text)
						finding.Fix = &diag.Fix{Old: text, New: "+" + text}
						s.report.Add(finding)
					}
				}
			}
		}
	}
}
