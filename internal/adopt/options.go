package adopt

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// A guess returns settings that may bring a step closer to its files, or nil.
type guess func(*adoption, *step) config.Values

// guesses are in the order in which they help: first to have any output, then to have
// its fields, then its text.
func guesses() []guess {
	all := []guess{ifRefused("allow-dangerous-types"), ifRefused("ignore-unexported-fields")}
	for _, d := range upstreamDefaults {
		all = append(all, d.guess)
	}
	return append(all, guessMetadata("annotations", "crd-annotations"), guessMetadata("labels", "crd-labels"), guessDescriptionLength)
}

// tune keeps each guess that helps. All steps share one load for each.
func (a *adoption) tune(ctx context.Context) error {
	for _, guess := range guesses() {
		var originals, variants []*step
		for _, s := range a.steps {
			if settings := guess(a, s); settings != nil {
				originals, variants = append(originals, s), append(variants, s.trying(settings))
			}
		}
		if err := a.try(ctx, variants); err != nil {
			return err
		}
		for i, variant := range variants {
			if slices.Compare(variant.trial.distance(), originals[i].trial.distance()) < 0 {
				*originals[i] = *variant
			}
		}
	}
	return nil
}

// trying returns a variant of a step, which remembers how the step came out with the defaults of these settings.
func (s *step) trying(settings config.Values) *step {
	variant := s.with(settings)
	variant.withDefault = map[string]*trial{}
	maps.Copy(variant.withDefault, s.withDefault)
	for key := range settings {
		variant.withDefault[key] = s.trial
	}
	return variant
}

func ifRefused(key string) guess {
	return func(_ *adoption, s *step) config.Values {
		if !s.runs(crd.Generator) || len(s.trial.errors) == 0 {
			return nil
		}
		return config.Values{key: true}
	}
}

// guessDescriptionLength looks for the limit that cuts the most of today's descriptions
// to those in the files. A cut ends at a sentence or a word, so several limits may do,
// and the roundest wins.
func guessDescriptionLength(a *adoption, s *step) config.Values {
	if !s.runs(crd.Generator) {
		return nil
	}
	stored := map[string]string{}
	for _, m := range a.manifestsOf(s) {
		maps.Copy(stored, m.Descriptions())
	}
	full := s.trial.fresh.Descriptions()
	if len(stored) == 0 && len(full) > 0 {
		return config.Values{"max-desc-len": new(0)}
	}
	longest, isAnyCut := 0, false
	for place, text := range stored {
		kept := strings.TrimSuffix(text, "...")
		longest = max(longest, len(kept))
		isAnyCut = isAnyCut || text != full[place] && strings.HasPrefix(full[place], kept)
	}
	if !isAnyCut {
		return nil
	}
	// cuts counts how often a full text has become a stored one.
	cuts := map[[2]string]int{}
	for place, text := range stored {
		if len(full[place]) > longest {
			cuts[[2]string{full[place], text}]++
		}
	}
	best, bestScore := 0, []int{0, math.MaxInt}
	for limit := longest; limit <= longest+longestSentence; limit++ {
		if score := []int{matchingCuts(cuts, limit), roundness(limit)}; slices.Compare(score, bestScore) > 0 {
			best, bestScore = limit, score
		}
	}
	if best == 0 {
		return nil
	}
	return config.Values{"max-desc-len": &best}
}

// longestSentence bounds how far a limit can lie beyond the longest text that it has left.
const longestSentence = 500

func matchingCuts(cuts map[[2]string]int, limit int) (matching int) {
	for texts, count := range cuts {
		cut := apiextensionsv1.JSONSchemaProps{Description: texts[0]}
		ctools.TruncateDescriptions(&cut, limit)
		if cut.Description == texts[1] {
			matching += count
		}
	}
	return matching
}

func roundness(n int) int {
	for _, unit := range []int{100, 50, 10} {
		if n%unit == 0 {
			return unit
		}
	}
	return 1
}

// shareOptions gives clients the options of their CRDs that change how they merge.
func (a *adoption) shareOptions() {
	for _, clients := range a.steps {
		for _, crds := range a.steps {
			overlaps := slices.ContainsFunc(crds.sources, clients.has)
			for _, key := range []string{"embedded-object-meta", "go-bounds"} {
				if value, isSet := crds.settings[key]; isSet && overlaps && clients.hasClients() {
					clients.settings[key] = value
				}
			}
		}
	}
}
