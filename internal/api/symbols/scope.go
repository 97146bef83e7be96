package symbols

import "slices"

// Scope holds the names that are taken in one generated package or struct.
type Scope map[string]bool

// Reserve takes names that cannot change.
func (s Scope) Reserve(names ...string) {
	for _, name := range names {
		s[name] = true
	}
}

// Claim returns stem, with suffix added as often as it takes for all the names
// that are made from it to be free. It takes those names.
func (s Scope) Claim(stem, suffix string, namesOf func(stem string) []string) string {
	for slices.ContainsFunc(namesOf(stem), func(name string) bool { return s[name] }) {
		stem += suffix
	}
	s.Reserve(namesOf(stem)...)
	return stem
}

// ClaimName is Claim for a single name.
func (s Scope) ClaimName(name, suffix string) string {
	return s.Claim(name, suffix, func(stem string) []string { return []string{stem} })
}
