package migrate

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// A value that only an old version has a field for lives on in one of two ways. With crdsmith's conversion,
// it is saved in the annotation conversion.GROUP/VERSION, where it can stay. Without any webhook, it lies in
// storage until the object's next write prunes it.

// SavedValues returns the paths of the values that an object's annotations hold, by version.
func SavedValues(obj *unstructured.Unstructured) map[string][]string {
	saved := map[string][]string{}
	for key, text := range obj.GetAnnotations() {
		name, isOurs := strings.CutPrefix(key, notePrefix(obj))
		if !isOurs || name == "problems" {
			continue
		}
		version, _, _ := strings.Cut(name, ".")
		var root savedNode
		if json.Unmarshal([]byte(text), &root) != nil || len(root.In) == 0 {
			saved[version] = append(saved[version], "the annotation "+key)
			continue
		}
		saved[version] = append(saved[version], root.paths("")...)
	}
	return saved
}

func notePrefix(obj *unstructured.Unstructured) string {
	return "conversion." + obj.GroupVersionKind().Group + "/"
}

// savedNode is the outline of an annotation, in either of its formats.
type savedNode struct {
	In    map[string]savedNode
	Items []savedNode
	Value json.RawMessage
	Unset bool
}

func (n savedNode) paths(at string) []string {
	if n.Value != nil || n.Unset {
		return []string{at}
	}
	var all []string
	for name, inner := range n.In {
		all = append(all, inner.paths(at+"."+name)...)
	}
	for _, item := range n.Items {
		all = append(all, item.paths(at+Each)...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// savedValueSteps notes the saved values of retired versions, and returns the steps that drop them if that is wanted.
func (m *mover) savedValueSteps() []step {
	sort := Saved
	if m.DropSaved {
		sort = Dropped
	}
	for version, paths := range SavedValues(m.obj) {
		for _, path := range paths {
			if m.CRD.IsRetired(version) {
				m.note(Subject{sort, version, path})
			}
		}
	}

	// The list of problems, and the labels that take over from large annotations, are for all versions together.
	isAlone := !slices.ContainsFunc(m.CRD.Spec.Versions, func(v *Version) bool { return !v.Storage && !m.CRD.IsRetired(v.Name) })
	var steps []step
	for field, entries := range map[string]map[string]string{"annotations": m.obj.GetAnnotations(), "labels": m.obj.GetLabels()} {
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			name, isOurs := strings.CutPrefix(key, notePrefix(m.obj))
			version, _, _ := strings.Cut(name, ".")
			isShared := name == "problems" || strings.HasPrefix(name, "overflow-")
			if !isOurs || isShared && !isAlone || !m.CRD.IsRetired(version) {
				continue
			}
			if field == "labels" {
				m.note(Subject{sort, "older versions", "the labels " + notePrefix(m.obj) + "overflow-*"})
			}
			if m.DropSaved {
				steps = append(steps, step{Op: "remove", Path: "/metadata/" + field + "/" + pointerEscapes.Replace(key)})
			}
		}
	}
	return steps
}

// lossyVersions returns the versions in storage with fields that a write would prune.
func (r *run) lossyVersions() []*Version {
	var lossy []*Version
	for _, name := range r.CRD.Status.StoredVersions {
		if v := r.CRD.version(name); v != nil && !r.CRD.hasWebhook() && r.CRD.Storage().root().prunes(v.root()) {
			lossy = append(lossy, v)
		}
	}
	return lossy
}

// checkPruning notes the values that the object's next write would prune, and holds that write back unless they are to go.
func (m *mover) checkPruning(ctx context.Context) error {
	var held error
	for _, v := range m.lossyVersions() {
		if !v.Served {
			continue
		}
		old, err := m.Client.Get(ctx, m.ref(v))
		if err != nil {
			return err
		}
		for _, path := range m.CRD.Storage().root().pruned(contentOf(old.Object, nil).value, "") {
			if m.DropSaved {
				m.note(Subject{Dropped, v.Name, path})
			} else {
				m.note(Subject{Unsaved, v.Name, path})
				held = errHeldBack
			}
		}
	}
	return held
}

// prunes reports whether the schema lacks a field that another one keeps.
func (s *schema) prunes(other *schema) bool {
	if s == nil || other == nil || s == anything {
		return s == nil && other != nil
	}
	for name, field := range other.Properties {
		if s.field(name).prunes(field) {
			return true
		}
	}
	return other.KeepsUnknown && !s.KeepsUnknown || s.Items.prunes(other.Items) || s.field("").prunes(other.AdditionalProperties)
}

// pruned returns the paths in a value that the schema has no place for.
func (s *schema) pruned(content any, at string) []string {
	if s == nil {
		return []string{at}
	}
	var paths []string
	fields, _ := content.(map[string]any)
	for name, field := range fields {
		if !s.IsResource || !isCommon(name) {
			paths = append(paths, s.field(name).pruned(field, at+"."+name)...)
		}
	}
	if items, isList := content.([]any); isList && s.Items != nil {
		for _, item := range items {
			paths = append(paths, s.Items.pruned(item, at+Each)...)
		}
	}
	return paths
}
