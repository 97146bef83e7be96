package convert

import (
	"fmt"
	"slices"
	"sort"
	"strings"
)

// keyValue returns one key of a list's item. An empty key is nil, whether or not a client has sent it.
func keyValue(list *Field, item any, path string) any {
	steps := []string{path}
	if !isSet(get(item, path)) && list.child(each).child(path) == nil {
		steps = strings.Split(path, ".")
	}
	value, field := get(item, steps...), list.child(each)
	for _, step := range steps {
		field = field.child(step)
	}
	if !isSet(value) && field != nil {
		value = decode(field.Default)
	}
	if isEmpty(value) {
		return nil
	}
	return value
}

// keyText joins the keys of an item.
func keyText(list *Field, item any, paths []string) string {
	var text []byte
	for _, path := range paths {
		text = append(append(text, encode(keyValue(list, item, path))...), ',')
	}
	return string(text)
}

func hasDistinctKeys(list *Field, items []any) bool {
	if list == nil || len(list.Keys) == 0 {
		return false
	}
	texts := map[string]bool{}
	for _, item := range items {
		texts[keyText(list, item, list.Keys)] = true
	}
	return len(texts) == len(items)
}

// fingerprint identifies an item that has no keys. It has one word for each value in the item that
// is not empty: a hash of the value's path, and then one of the value. The words are sorted.
type fingerprint []string

const pathBytes, valueBytes = 2, 3

func fingerprintOf(item any) fingerprint {
	var words fingerprint
	var visit func(path string, value any)
	visit = func(path string, value any) {
		switch value := value.(type) {
		case object:
			for name, inner := range value {
				visit(path+"."+name, inner)
			}
		case []any:
			for i, inner := range value {
				visit(fmt.Sprint(path, "[", i, "]"), inner)
			}
		default:
			if !isZero(value) {
				words = append(words, hash(path, pathBytes)+hash(string(encode(value)), valueBytes))
			}
		}
	}
	visit("", item)
	sort.Strings(words)
	return words
}

func fingerprintsOf(items []any) []fingerprint {
	all := make([]fingerprint, len(items))
	for i, item := range items {
		all[i] = fingerprintOf(item)
	}
	return all
}

func (f fingerprint) String() string { return strings.Join(f, " ") }

// shared counts the words that another fingerprint has too.
func (f fingerprint) shared(other fingerprint) (count int) {
	for _, word := range f {
		if _, isThere := slices.BinarySearch(other, word); isThere {
			count++
		}
	}
	return count
}

// onlyOf returns the words for some paths of the item.
func (f fingerprint) onlyOf(paths []string) fingerprint {
	return slices.DeleteFunc(slices.Clone(f), func(word string) bool {
		return !slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(word, hash("."+path, pathBytes)) })
	})
}

// pairing finds the earlier items of a list among its current ones, from the surest sign to a guess.
type pairing struct {
	earlier, current []fingerprint
	// found holds the current position of each earlier item, or notFound.
	found   []int
	isTaken []bool
}

const notFound = -1

// mostComparisons bounds the work on a long list in which most items have changed.
const mostComparisons = 250_000

func newPairing(earlier, current []fingerprint) *pairing {
	p := &pairing{earlier: earlier, current: current, found: make([]int, len(earlier)), isTaken: make([]bool, len(current))}
	for i := range p.found {
		p.found[i] = notFound
	}
	return p
}

func (p *pairing) pair(earlier, current int) { p.found[earlier], p.isTaken[current] = current, true }

// open returns the positions of the items on each side that have no partner yet.
func (p *pairing) open() (earlier, current []int) {
	for i, position := range p.found {
		if position == notFound {
			earlier = append(earlier, i)
		}
	}
	for i, isTaken := range p.isTaken {
		if !isTaken {
			current = append(current, i)
		}
	}
	return earlier, current
}

// pairEqual pairs the items that have not changed. Twins keep their order.
func (p *pairing) pairEqual() {
	positions := map[string][]int{}
	for i, words := range p.current {
		positions[words.String()] = append(positions[words.String()], i)
	}
	for i, words := range p.earlier {
		if left := positions[words.String()]; len(left) > 0 {
			p.pair(i, left[0])
			positions[words.String()] = left[1:]
		}
	}
}

// pairGrown pairs the items that have only gained values, as from a default or a new release, where no other item fits too.
func (p *pairing) pairGrown() {
	earlier, current := p.open()
	if len(earlier)*len(current) > mostComparisons {
		return
	}
	candidates, rivals := map[int][]int{}, map[int]int{}
	for _, i := range earlier {
		for _, j := range current {
			if words := p.earlier[i]; len(words) > 0 && words.shared(p.current[j]) == len(words) {
				candidates[i] = append(candidates[i], j)
				rivals[j]++
			}
		}
	}
	for i, fitting := range candidates {
		if len(fitting) == 1 && rivals[fitting[0]] == 1 {
			p.pair(i, fitting[0])
		}
	}
}

// guess pairs the rest: first those with the most in common, and then in their order.
func (p *pairing) guess() {
	type candidate struct{ earlier, current, shared int }
	var candidates []candidate
	if earlier, current := p.open(); len(earlier)*len(current) <= mostComparisons {
		for _, i := range earlier {
			for _, j := range current {
				if shared := p.earlier[i].shared(p.current[j]); shared > 0 {
					candidates = append(candidates, candidate{i, j, shared})
				}
			}
		}
	}
	distance := func(c candidate) int { return max(c.earlier-c.current, c.current-c.earlier) }
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		if a.shared != b.shared {
			return b.shared - a.shared
		}
		return distance(a) - distance(b)
	})
	for _, c := range candidates {
		if p.found[c.earlier] == notFound && !p.isTaken[c.current] {
			p.pair(c.earlier, c.current)
		}
	}
	earlier, current := p.open()
	for i := 0; i < min(len(earlier), len(current)); i++ {
		p.pair(earlier[i], current[i])
	}
}

// positionsIn returns where each item of plain stands in own, a list of the same length with more
// in its items. Only a hand-written function can have moved any.
func positionsIn(own, plain []any) []int {
	p := newPairing(fingerprintsOf(plain), fingerprintsOf(own))
	for i, words := range p.earlier {
		if words.shared(p.current[i]) == len(words) {
			p.pair(i, i)
		}
	}
	p.guess()
	return p.found
}
