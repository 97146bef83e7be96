package versions

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// write is one request.
type write struct {
	verb, version, manager string
	isStatus               bool
	body                   object
}

// backend is a server with the APIs' CRDs, policies and conversion.
type backend interface {
	install(dir string)
	get(a *api, version, name string) (object, error)
	send(a *api, name string, w write) error
}

// player makes random requests for one object, and holds the server to the model.
type player struct {
	*model
	server backend
	tally  map[string]int
	// history holds the annotations that each version has shown.
	history map[string][]map[string]string
	log     []string
	// owners are those before the last request.
	owners []metav1.ManagedFieldsEntry
}

// move is a request, and what the model expects of it.
type move struct {
	name string
	write
	read, sent, next values
	// mayGo holds paths that the request may or may not remove.
	mayGo []string
	// mayVanish holds structs and lists that may be gone if nothing is in them.
	mayVanish []string
}

func (p *player) step() error {
	version := pick(p.api, p.versions...)
	m := move{write: write{version: version, manager: pick(p.api, "ann", "bob")}, read: values{}}
	var current object
	if p.exists {
		var err error
		if current, err = p.server.get(p.api, version, p.name); err != nil {
			return err
		}
		m.read = p.flatten(current, version)
		p.history[version] = append(p.history[version], (&unstructured.Unstructured{Object: current}).GetAnnotations())
	}
	switch choice := p.IntN(20); {
	case !p.exists:
		p.create(&m)
	case choice < 5:
		p.apply(&m)
	default:
		p.change(&m, current, choice)
	}

	p.owners = (&unstructured.Unstructured{Object: current}).GetManagedFields()
	p.log = append(p.log, fmt.Sprintf("%s in %s by %s: %s", m.name, version, m.manager, toJSON(m.body)))
	p.tally["operations"]++
	if refusal := p.server.send(p.api, p.name, m.write); refusal != nil {
		p.log = append(p.log, "  refused: "+refusal.Error())
		reason := p.reasonFor(m, refusal.Error())
		if reason == "" {
			return fmt.Errorf("an honest request is refused: %w", refusal)
		}
		p.tally["refused: "+reason]++
		return p.check(move{})
	}
	p.tally["stored: "+m.name]++
	p.exists = true
	if m.verb == "apply" {
		p.applied[m.manager] = m.sent
	}
	return p.check(m)
}

func (p *player) envelope(m *move, content, metadata object) {
	m.body = content
	m.body["apiVersion"], m.body["kind"], m.body["metadata"] = group+"/"+m.version, p.kind, metadata
}

func (p *player) create(m *move) {
	m.name, m.verb, m.sent = "create", "create", values{}
	p.fill(m.sent, p.byID["spec"], "/spec", m.version)
	m.next = m.sent
	p.envelope(m, p.render(m.sent, m.version), object{"name": p.name})
}

// change edits what the client has read, and sends that as an update or a merge patch.
func (p *player) change(m *move, current object, choice int) {
	part := "spec"
	if m.isStatus = choice >= 15; m.isStatus {
		part = "status"
	}
	m.sent = maps.Clone(m.read)
	for range p.IntN(4) {
		p.edit(m.sent, p.byID[part], "/"+part, m.version)
	}
	m.next = p.after(m.read, m.sent)
	// Only a part that is edited has its lists shuffled, and gets no struct that the client has not read.
	content := object{"spec": current["spec"], "status": current["status"], part: p.render(m.sent, m.version)[part]}
	maps.DeleteFunc(content, func(_ string, value any) bool { return value == nil })
	p.envelope(m, content, maps.Clone(current["metadata"].(object)))
	sent := &unstructured.Unstructured{Object: m.body}

	m.name, m.verb = "update", "update"
	switch {
	case choice == 5:
		m.name = "update without the annotations"
		sent.SetAnnotations(nil)
		// Its manifest says that a late field is unset.
		for path := range p.late[m.version] {
			m.mayGo = append(m.mayGo, path)
		}
	case choice == 6:
		m.name = "update with old annotations"
		sent.SetAnnotations(pick(p.api, p.history[m.version]...))
	case choice%2 == 0:
		m.name, m.verb = "patch", "patch"
		patch, _ := jsonpatch.CreateMergePatch([]byte(toJSON(current)), []byte(toJSON(m.body)))
		m.body = fromJSON(string(patch)).(object)
	}
	if m.isStatus {
		m.name = "status " + m.name
	}
}

// apply is forced. A manager keeps about half of what it applied last, which may have been in another version.
func (p *player) apply(m *move) {
	m.name, m.verb, m.manager, m.sent = "apply", "apply", m.manager+"-applies", values{}
	for _, path := range p.applied[m.manager].paths() {
		hasParent := m.sent[p.containerOf(path)] != "" || p.containerOf(path) == ""
		if hasParent && m.read[path] != "" && p.oneIn(2) {
			m.sent[path] = m.read[path]
		}
	}
	p.edit(m.sent, p.byID["spec"], "/spec", m.version)
	p.edit(m.sent, p.byID["spec"], "/spec", m.version)

	// An apply merges, but a list that has no keys in the version is replaced whole.
	merged := maps.Clone(m.read)
	for _, path := range m.sent.paths() {
		if f := p.fieldAt(path); f.shape == list && !isItem(path) && !f.keyedIn[m.version] {
			merged.remove(path)
		}
		merged[path] = m.sent[path]
	}
	m.next = p.after(m.read, merged)
	for _, path := range p.applied[m.manager].paths() {
		// The manager gives up each struct around the value too, unless it still applies a part of that.
		for ; path != "/spec" && !p.claims(*m, path); path = parentOf(path) {
			m.mayGo = append(m.mayGo, path)
		}
	}
	// The server records no owner for an empty list with keys, or for a struct that has nothing else.
	for _, path := range m.next.paths() {
		hasKeyedList := slices.ContainsFunc(m.next.paths(), func(inner string) bool {
			return isWithin(inner, path) && p.fieldAt(inner).shape == list && p.hasKeys(p.fieldAt(inner))
		})
		if holdsNothing(m.next, path) && hasKeyedList || m.sent[path] != "" && holdsNothing(m.sent, path) {
			m.mayVanish = append(m.mayVanish, path)
		}
	}
	p.envelope(m, p.render(m.sent, m.version), object{"name": p.name})
}

// claims reports whether an apply makes its manager an owner at or below a path. An empty list with keys does not.
func (p *player) claims(m move, outer string) bool {
	return slices.ContainsFunc(m.sent.paths(), func(path string) bool {
		f := p.fieldAt(path)
		return isWithin(path, outer) && (f.shape != list || !f.keyedIn[m.version] || isItem(path))
	})
}

// holdsNothing reports whether there are only empty structs, lists and maps at and below a path.
func holdsNothing(all values, outer string) bool {
	return !slices.ContainsFunc(all.paths(), func(path string) bool {
		return isWithin(path, outer) && (all[path] != present || isItem(path))
	})
}

// containerOf returns the nearest path above another that has an entry of its own in values, or "".
func (p *player) containerOf(path string) string {
	for path = parentOf(path); path != "" && !isItem(path) && p.fieldAt(path).shape == plainStruct; {
		path = parentOf(path)
	}
	return path
}

// reasonFor says why a request may be refused with a message, or returns "".
func (p *player) reasonFor(m move, message string) string {
	says := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(message, part) })
	}
	isImmutable := func(path string) bool { return p.fieldAt(path).holdsImmutable() }
	hasLate := slices.ContainsFunc(p.versions, func(v string) bool { return len(p.late[v]) > 0 })
	switch rule := p.mustRefuse(m.next); {
	case rule != "":
		return rule
	case strings.HasSuffix(m.name, "annotations") && says("ValidatingAdmissionPolicy"):
		return "a missing or old annotation"
	case says("has no keys", "would erase") && p.changesUnkeyed(m.read, m.sent):
		return "an edit in a list without keys"
	case says("shows only an empty list") && m.verb == "apply" && len(m.mayGo) > 0:
		return "an apply in which the server would drop a struct with an empty list"
	case says("would erase") && m.verb == "apply" && slices.ContainsFunc(m.mayGo, isImmutable):
		return "an apply that drops an immutable field"
	case says("would erase") && m.verb == "apply" && holdsNothing(m.sent, "/spec"):
		return "an empty apply in another version"
	case says("is in an annotation, although", "only through /status", "that is not there") && hasLate:
		return "a late value would come back or be lost"
	case says("null") && m.verb == "apply" && len(m.mayGo) > 0:
		return "an apply that empties a struct, for which the server leaves a null"
	}
	return ""
}

// check reads the object in every version after a move, which is empty if it was refused.
func (p *player) check(m move) error {
	if !p.exists {
		return nil
	}
	shown, anywhere := map[string]values{}, values{}
	for _, version := range p.versions {
		obj, err := p.server.get(p.api, version, p.name)
		if err != nil {
			return fmt.Errorf("the object cannot be read in %s: %w", version, err)
		}
		shown[version] = p.flatten(obj, version)
		for path, value := range shown[version] {
			if p.meaning(path, value) != "" || anywhere[path] == "" {
				anywhere[path] = value
			}
		}
	}
	if m.next == nil {
		return p.compare(shown, nil, p.tally)
	}

	if m.name == "update with old annotations" {
		p.takeHidden(&m, anywhere)
	}
	for _, path := range m.mayGo {
		isLeft := func(other string) bool { return isWithin(other, path) && p.meaning(other, anywhere[other]) != "" }
		switch f := p.fieldAt(path); {
		case slices.ContainsFunc(anywhere.paths(), isLeft):
		// The server removes a list, a map or an item whole, whoever owns its parts. Any other struct
		// must stay for as long as another manager owns a field in it.
		case f.shape >= list || f.isBelow(list) || f.isBelow(dictionary) || m.verb != "apply":
			m.next.remove(path)
		default:
			maps.DeleteFunc(m.next, func(inner, _ string) bool {
				return inner == path || isWithin(inner, path) && m.sent[inner] == "" && !p.wasOwnedByOthers(inner, m.manager)
			})
		}
	}
	for _, path := range m.mayVanish {
		if anywhere[path] == "" {
			delete(m.next, path)
		}
	}
	if rule := p.mustRefuse(m.next); rule != "" {
		return fmt.Errorf("the request has got round %s", rule)
	}
	var added []string
	for path, value := range m.next {
		if value == present && m.read[path] == "" {
			added = append(added, path)
		}
		isSpelledAnew := p.fieldAt(path).shape == span && value != p.values[path] && p.fieldAt(path).textIn[m.version]
		if isSpelledAnew && m.sent[path] == value && shown[m.version][path] != value {
			return fmt.Errorf("%s was written as %s, and reads as %s", path, value, shown[m.version][path])
		}
	}
	p.become(m.next)
	return p.compare(shown, added, p.tally)
}

// wasOwnedByOthers goes by the name of the path's field, which no other field has.
func (p *player) wasOwnedByOthers(path, manager string) bool {
	return slices.ContainsFunc(p.owners, func(owner metav1.ManagedFieldsEntry) bool {
		name := strings.TrimPrefix(p.fieldAt(path).in[strings.TrimPrefix(owner.APIVersion, group+"/")], "box.")
		return owner.Manager != manager && strings.Contains(string(owner.FieldsV1.GetRawBytes()), `"f:`+name+`"`)
	})
}

// takeHidden lets a client that sends an annotation set what it cannot see of the spec, and nothing of the status.
func (p *player) takeHidden(m *move, anywhere values) {
	for _, path := range slices.Concat(anywhere.paths(), m.next.paths()) {
		if inStatus(path) || p.isVisible(path, m.version) && !p.late[m.version][path] {
			continue
		}
		if m.next[path] = anywhere[path]; anywhere[path] == "" {
			delete(m.next, path)
		}
	}
}
