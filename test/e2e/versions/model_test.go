package versions

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// model is the oracle for one object. It knows nothing of annotations or of conversion: it holds
// what the clients have set, and each version must show the part of that which it has fields for.
type model struct {
	*api
	name string
	// exists is false before the create.
	exists bool
	values values
	// applied holds the paths of each manager's last apply.
	applied map[string]values

	// The next two are what docs/reference/conversion.md allows beside that.

	// late holds, by version, the paths that a release has given it while the value was stored already.
	// Such a version may show the field as unset until the object is next converted for storage.
	late map[string]map[string]bool
	// removed holds values that have gone with a struct or item. They may come back if that is added again.
	removed map[string][]string
}

func newModel(a *api, name string) *model {
	m := &model{api: a, name: name, values: values{}, applied: map[string]values{}, removed: map[string][]string{}}
	m.late = map[string]map[string]bool{}
	for _, v := range versionNames {
		m.late[v] = map[string]bool{}
	}
	return m
}

func (m *model) isVisible(path, version string) bool { return m.fieldAt(path).isIn(version) }

// after returns the values once a client has replaced what it has read with what it sends.
func (m *model) after(read, sent values) values {
	next := maps.Clone(m.values)
	for _, path := range read.paths() {
		if sent[path] == "" && m.meaning(path, read[path]) != "" {
			next.remove(path)
		}
	}
	for _, path := range sent.paths() {
		// A list has no parts for the server, so a new one replaces a late one.
		if m.fieldAt(path).shape == list && !isItem(path) && read[path] == "" {
			next.remove(path)
		}
		if m.meaning(path, sent[path]) != m.meaning(path, read[path]) {
			next[path] = sent[path]
		}
	}
	return next
}

// become makes some values the model's.
func (m *model) become(next values) {
	for path, value := range m.values {
		if next[path] != value {
			m.removed[path] = append(m.removed[path], m.meaning(path, value))
			for _, paths := range m.late {
				delete(paths, path)
			}
		}
	}
	m.values = next
}

// mustRefuse names a rule of some version that the next values break, or returns "".
func (m *model) mustRefuse(next values) string {
	for _, path := range next.paths() {
		f, before := m.fieldAt(path), m.values[path]
		switch {
		case next[path] == before:
		case f.boundedIn != "" && fromJSON(next[path]).(int64) > maximum:
			return "a maximum"
		case f.immutableIn != "" && before != "":
			return "immutability"
		}
	}
	return ""
}

// changesUnkeyed reports whether two states differ inside a list that has no keys.
// A list inside such a list counts as changed, since each request shuffles it.
func (m *model) changesUnkeyed(a, b values) bool {
	return slices.ContainsFunc(slices.Concat(a.paths(), b.paths()), func(path string) bool {
		own := m.fieldAt(path)
		isChanged := a[path] != b[path] || own.shape == list && own.isBelow(list)
		for f := own; f != nil && isChanged; f = f.parent {
			if f.shape == list && !m.hasKeys(f) {
				return true
			}
		}
		return false
	})
}

// compare returns the first difference between the model and what the versions show.
// mayReturn holds the structs and items that the last request has added.
func (m *model) compare(shown map[string]values, mayReturn []string, tally map[string]int) error {
	for _, version := range m.versions {
		for _, path := range shown[version].paths() {
			meaning := m.meaning(path, shown[version][path])
			isBack := slices.ContainsFunc(mayReturn, func(added string) bool { return isWithin(path, added) })
			if m.values[path] == "" && meaning != "" && isBack && slices.Contains(m.removed[path], meaning) {
				m.values[path] = shown[version][path]
				tally["values that came back with their item"]++
				for _, paths := range m.late {
					paths[path] = true
				}
			}
		}
	}
	for _, version := range m.versions {
		for _, path := range slices.Concat(m.values.paths(), shown[version].paths()) {
			want, got := m.meaning(path, m.values[path]), m.meaning(path, shown[version][path])
			switch {
			case !m.isVisible(path, version):
			case got == want:
				tally["values compared"]++
			case got != "" || !m.late[version][path]:
				return fmt.Errorf("%s shows %s as %q, and its clients have set %q", version, path, shown[version][path], m.values[path])
			}
		}
	}
	return nil
}

// visibility returns each path and version for which the version has a field.
func (m *model) visibility() map[[2]string]bool {
	all := map[[2]string]bool{}
	for path := range m.values {
		for _, version := range m.versions {
			all[[2]string{path, version}] = m.isVisible(path, version)
		}
	}
	return all
}

// noteRelease takes the visibility from before a release.
func (m *model) noteRelease(before map[[2]string]bool) {
	for place, isVisible := range m.visibility() {
		if wasVisible, hadVersion := before[place]; isVisible && hadVersion && !wasVisible {
			m.late[place[1]][place[0]] = true
		}
	}
}

func inStatus(path string) bool { return strings.HasPrefix(path, "/status/") }
