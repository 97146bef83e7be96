package output

import "github.com/aymanbagabas/go-udiff"

// Diff returns the change as a unified diff of the file called name.
func (c Change) Diff(name string) string {
	from, to := "a/"+name, "b/"+name
	if c.Old == nil {
		from = "/dev/null"
	}
	if c.New == nil {
		to = "/dev/null"
	}
	if diff := udiff.Unified(from, to, string(withLF(c.Old)), string(withLF(c.New))); diff != "" {
		return diff
	}
	return "--- " + from + "\n+++ " + to + "\n" // an empty file
}
