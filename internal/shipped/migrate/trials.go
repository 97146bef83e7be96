package migrate

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"
)

// Only a webhook knows what a hand-written conversion renames. But the server asks that webhook
// whenever it works out who owns a field, and it shows the answer in a dry run.
//
// Suppose that v1 has .spec.workers, which v1alpha1 lacks. A dry-run apply of another value for that
// field fails with a conflict on .spec.size of v1alpha1. So whoever owns the one path owns the other.
// An item of a list has no other value to apply. A dry run removes the item instead, and its
// answer shows which paths the owners would lose.

// sources says which paths of an old version the values of the stored version come from.
type sources struct {
	links []link
	// untried is a path of the stored version for which no dry run has given an answer.
	untried string
}

type link struct{ old, stored fieldpath.Path }

// grant adds the stored version's paths for those that an entry owns. It returns the paths that it has covered.
func (s sources) grant(owned, into *fieldpath.Set) (covered *fieldpath.Set) {
	covered = &fieldpath.Set{}
	for _, l := range s.links {
		if !owned.Has(l.old) {
			continue
		}
		covered.Insert(l.old)
		into.Insert(l.stored)
		// The owner of an item owns its keys too.
		oldItems, storedItems := itemsOn(l.old), itemsOn(l.stored)
		for i, item := range storedItems {
			if i >= len(oldItems) || owned.Has(oldItems[i]) {
				insertItem(into, item)
			}
		}
		for _, item := range oldItems {
			insertItem(covered, item)
		}
	}
	return covered
}

// itemsOn returns the paths of the items with keys that a path leads to or through.
func itemsOn(path fieldpath.Path) []fieldpath.Path {
	var items []fieldpath.Path
	for i, element := range path {
		if element.Key != nil {
			items = append(items, path[:i+1])
		}
	}
	return items
}

func insertItem(set *fieldpath.Set, item fieldpath.Path) {
	set.Insert(item)
	for _, key := range *item[len(item)-1].Key {
		set.Insert(extended(item, fieldpath.PathElement{FieldName: &key.Name}))
	}
}

// trials remembers the sources that dry runs have found, by a hash of an object's paths. Most objects have the
// same paths.
type trials struct {
	mutex   sync.Mutex
	byShape map[[sha256.Size]byte]sources
}

func (t *trials) lookUp(shape [sha256.Size]byte) (sources, bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	known, isKnown := t.byShape[shape]
	return known, isKnown
}

func (t *trials) remember(shape [sha256.Size]byte, found sources) {
	const mostShapes = 1000
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if len(t.byShape) == 0 || len(t.byShape) >= mostShapes {
		t.byShape = map[[sha256.Size]byte]sources{}
	}
	t.byShape[shape] = found
}

// sourcesIn tries each value of the object whose place in an old version is not certain.
func (m *mover) sourcesIn(ctx context.Context, version string, owners []owner) (sources, error) {
	storage := m.CRD.Storage()
	back := m.way(storage.Name, version)
	candidates := slices.DeleteFunc(contentOf(m.obj.Object, storage.root()).descendants(), func(p part) bool {
		_, isCertain := back.translate(p.path)
		isStruct := p.isField && len(p.children()) > 0
		return isCertain || isStruct || isKey(p.path)
	})
	owned := ownedIn(version, owners)
	if len(candidates) == 0 || len(owned) == 0 {
		return sources{}, nil
	}

	text := fmt.Append(nil, version, owned)
	for _, p := range candidates {
		text = fmt.Append(text, " ", p.path)
	}
	shape := sha256.Sum256(text)
	found, isKnown := m.trials.lookUp(shape)
	if isKnown {
		return found, nil
	}
	for _, p := range candidates {
		old, isAnswered, err := m.try(ctx, p, version, owned)
		if err != nil {
			return sources{}, err
		}
		if !isAnswered {
			found.untried = general(p.path)
		}
		for _, path := range old {
			found.links = append(found.links, link{path, p.path})
		}
	}
	if err := m.checkUnchanged(ctx, version, owned); err != nil {
		return sources{}, err
	}
	if found.untried == "" {
		m.trials.remember(shape, found)
	}
	return found, nil
}

// ownedIn returns all paths that any manager owns in a version.
func ownedIn(version string, owners []owner) []fieldpath.Path {
	all := &fieldpath.Set{}
	for _, o := range owners {
		if VersionOf(o.ManagedFieldsEntry) == version {
			all = all.Union(o.fields)
		}
	}
	return pathsIn(all, &fieldpath.Set{})
}

// checkUnchanged returns errOutdated if the owned paths have changed since the object was read. The dry runs may
// then have met other owners.
func (m *mover) checkUnchanged(ctx context.Context, version string, owned []fieldpath.Path) error {
	current, err := m.Client.Get(ctx, m.ref(m.CRD.Storage()))
	if err != nil {
		return err
	}
	owners, err := ownersOf(current)
	if err == nil && !slices.EqualFunc(ownedIn(version, owners), owned, fieldpath.Path.Equals) {
		return errOutdated
	}
	return err
}

// trialManager is not Manager, whose writes the admission policies let pass.
const trialManager = "crdsmith-trial"

// try returns the owned paths that one value comes from.
func (m *mover) try(ctx context.Context, p part, version string, owned []fieldpath.Path) (old []fieldpath.Path, isAnswered bool, err error) {
	storage := m.CRD.Storage()
	request := Patch{Manager: trialManager, IsDryRun: true, IsStatus: storage.Subresources.Status != nil && *p.path[0].FieldName == "status"}

	if other, hasOther := otherValue(p); hasOther {
		_, err := m.Client.patch(ctx, m.ref(storage), m.applying(request, p.path, other))
		if err != nil && !isAboutOneObject(err) {
			return nil, false, err
		}
		if old = inConflict(err, owned); len(old) > 0 {
			return old, true, nil
		}
		isAnswered = codeOf(err) != http.StatusInternalServerError
	}

	answer, err := m.Client.patch(ctx, m.ref(storage), request.withSteps(m.sameOwners(), step{Op: "remove", Path: p.pointer}))
	switch {
	case isOutdated(err) || err != nil && !isAboutOneObject(err):
		return nil, false, err
	// The server erases all entries if the webhook gives it an object that does not fit the old schema.
	case err != nil || len(answer.GetManagedFields()) == 0:
		// The fields of an item have answers of their own.
		hasFields := slices.ContainsFunc(p.children(), func(child part) bool { return !isKey(child.path) })
		return nil, isAnswered || hasFields, nil
	}
	owners, err := ownersOf(answer)
	return outermostLost(owned, ownedIn(version, owners)), true, err
}

// applying returns a request that applies one value.
func (m *mover) applying(request Patch, path fieldpath.Path, content any) Patch {
	for i := len(path) - 1; i >= 0; i-- {
		if path[i].FieldName != nil {
			content = map[string]any{*path[i].FieldName: content}
			continue
		}
		for _, key := range *path[i].Key {
			content.(map[string]any)[key.Name] = key.Value.Unstructured()
		}
		content = []any{content}
	}
	obj := content.(map[string]any)
	obj["apiVersion"], obj["kind"] = m.obj.GetAPIVersion(), m.obj.GetKind()
	obj["metadata"] = map[string]any{"name": m.obj.GetName()}
	request.Type = types.ApplyPatchType
	request.Body, _ = json.Marshal(obj) // the values have come from JSON
	return request
}

func inConflict(err error, owned []fieldpath.Path) []fieldpath.Path {
	details := statusOf(err).Details
	return slices.DeleteFunc(slices.Clone(owned), func(path fieldpath.Path) bool {
		return details == nil || !slices.ContainsFunc(details.Causes, func(cause metav1.StatusCause) bool {
			return cause.Type == metav1.CauseTypeFieldManagerConflict && cause.Field == path.String()
		})
	})
}

// outermostLost returns the paths that are no longer owned, without those inside another such path.
func outermostLost(before, after []fieldpath.Path) []fieldpath.Path {
	lost := fieldpath.NewSet(before...).Difference(fieldpath.NewSet(after...))
	return slices.DeleteFunc(slices.Clone(before), func(path fieldpath.Path) bool {
		for length := 1; length < len(path); length++ {
			if lost.Has(path[:length]) {
				return true
			}
		}
		return !lost.Has(path)
	})
}

// otherValue returns a value that differs from a field's, and that a conversion is likely to take.
func otherValue(p part) (other any, hasOther bool) {
	if p.path[len(p.path)-1].FieldName == nil {
		return nil, false
	}
	for _, allowed := range p.schema.Enum {
		if fmt.Sprint(allowed) != fmt.Sprint(p.value) {
			return allowed, true
		}
	}
	switch current := p.value.(type) {
	case bool:
		return !current, true
	case int64:
		// Half of a number still fits its Go type, and still differs after a conversion that rounds.
		if current == 0 {
			return 1, true
		}
		return current / 2, true
	case float64:
		return current / 2, true
	case string:
		return otherText(current), true
	case []any:
		return []any{}, len(current) > 0 && p.schema.isAtomic()
	case map[string]any:
		return map[string]any{}, len(current) > 0 && p.schema.isAtomic()
	}
	return nil, false
}

// otherText changes a digit if there is one, so that a duration, quantity or time is still one.
func otherText(text string) string {
	switch i := strings.IndexAny(text, "0123456789"); {
	case i < 0:
		return text + "x"
	case text[i] == '1':
		return text[:i] + "2" + text[i+1:]
	default:
		return text[:i] + "1" + text[i+1:]
	}
}
