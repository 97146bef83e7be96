// Package keep makes a conversion lose nothing. It is copied into the package of each version
// that converts to a hub, so all its names are private, and it needs only Go 1.21.
package keep

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/conversion"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// conversionVersion is what is known of one version of a kind, beside its Go type.
// Its paths look like .spec.ports[*].rules.
type conversionVersion struct {
	// annotation holds this version's values while the object is in another one.
	annotation string
	// keys names the fields that tell the items of a list apart. One that has moved is a path, such as ref.name.
	keys map[string][]string
	// unseen holds the optional structs that the other version has no way to remove.
	unseen map[string]bool
}

// conversionObject is a pointer to a kind.
type conversionObject[T any] interface {
	*T
	metav1.Object
	GetObjectKind() schema.ObjectKind
	DeepCopy() *T
}

// conversionWay is one direction of a conversion that loses nothing.
//
// It converts the object, converts the result back, and saves whatever differs from the
// original in an annotation. On the way back, a saved value is restored if its place
// has not been edited since. So it needs to know nothing about hand-written functions.
type conversionWay[In, Out any, InPointer conversionObject[In], OutPointer conversionObject[Out]] struct {
	from, to *conversionVersion
	forth    func(*In, *Out, conversion.Scope) error
	back     func(*Out, *In, conversion.Scope) error
	// isWrite says that it leads towards the stored version. An error there refuses one
	// request. The other way, it would fail every list that has the object.
	isWrite bool
}

// conversionRecord is the text of an annotation. Stored objects hold it, so its format must always open.
type conversionRecord struct {
	Format int                        `json:"format"`
	In     map[string]*conversionNode `json:"in"`
}

const (
	conversionFormat = 1
	// conversionSizeLimit is the server's, for all annotations of an object.
	conversionSizeLimit = 256 << 10
)

func (w conversionWay[In, Out, InPointer, OutPointer]) convert(in *In, out *Out, s conversion.Scope) error {
	source := InPointer(InPointer(in).DeepCopy())
	annotations := source.GetAnnotations()
	saved, hasSaved := annotations[w.to.annotation]
	delete(annotations, w.to.annotation)
	// The object's own fields are newer than any copy of them.
	delete(annotations, w.from.annotation)

	result := OutPointer(new(Out))
	if err := w.forth(source.DeepCopy(), result, s); err != nil {
		return err
	}
	added := map[string]string{}
	if hasSaved {
		restored, err := w.restored(source, result, saved, s)
		switch {
		case err == nil:
			result = restored
		case w.isWrite:
			return fmt.Errorf("the annotation %s is damaged: %w; read the object again, and leave that annotation as it is",
				w.to.annotation, err)
		default:
			added[w.to.annotation+".damaged"] = saved
		}
	}
	if err := w.save(source, result, added, s); err != nil {
		return err
	}
	if err := conversionAnnotate(result, added); err != nil {
		return err
	}
	result.GetObjectKind().SetGroupVersionKind(OutPointer(out).GetObjectKind().GroupVersionKind())
	*out = *result
	return nil
}

// save adds the annotation for what result does not hold of source, if there is anything.
func (w conversionWay[In, Out, InPointer, OutPointer]) save(
	source *In, result OutPointer, added map[string]string, s conversion.Scope,
) error {
	// The way back starts from JSON, in which an empty list may be gone and an unset quantity is "0".
	sent, returned := new(Out), new(In)
	encoded, err := json.Marshal(result)
	if err == nil {
		err = json.Unmarshal(encoded, sent)
	}
	if err == nil {
		err = w.back(sent, returned, s)
	}
	if err != nil {
		return fmt.Errorf("the converted object does not convert back: %w", err)
	}
	node, err := w.from.save("", reflect.ValueOf(source).Elem(), reflect.ValueOf(returned).Elem())
	if node == nil || err != nil {
		return err
	}
	text, err := json.Marshal(conversionRecord{Format: conversionFormat, In: node.In})
	added[w.from.annotation] = string(text)
	return err
}

// restored returns a copy of plain with the saved values that do not change what source says.
// One can, if a hand-written function makes one field of two, such as an amount and its unit.
func (w conversionWay[In, Out, InPointer, OutPointer]) restored(
	source *In, plain OutPointer, saved string, s conversion.Scope,
) (*Out, error) {
	var record conversionRecord
	if err := json.Unmarshal([]byte(saved), &record); err != nil {
		return nil, err
	}
	if record.Format != conversionFormat {
		return nil, fmt.Errorf("its format is %d, and not %d", record.Format, conversionFormat)
	}
	root := &conversionNode{In: record.In}
	apply := func() (*Out, error) {
		result := plain.DeepCopy()
		return result, w.to.restore("", root, reflect.ValueOf(result).Elem())
	}
	seenFromSource := func(result OutPointer) (any, error) {
		returned := new(In)
		err := w.back(result.DeepCopy(), returned, s)
		return conversionContent(returned), err
	}

	wanted := conversionContent(source)
	usual, _ := seenFromSource(plain)
	fits := func(result *Out) bool {
		seen, err := seenFromSource(result)
		return err == nil && conversionAgrees(seen, wanted, usual)
	}
	if result, err := apply(); err != nil || fits(result) {
		return result, err
	}

	const mostTries = 500
	tries := 0
	root.keepWhere(func() bool {
		tries++
		if tries > mostTries {
			return false
		}
		result, err := apply()
		return err == nil && fits(result)
	})
	if tries > mostTries {
		return nil, errors.New("too many of its values contradict the object")
	}
	return apply()
}

func conversionAnnotate(object metav1.Object, added map[string]string) error {
	all := map[string]string{}
	for _, annotations := range []map[string]string{object.GetAnnotations(), added} {
		for key, value := range annotations {
			all[key] = value
		}
	}
	size := 0
	for key, value := range all {
		size += len(key) + len(value)
	}
	if len(added) > 0 && size > conversionSizeLimit {
		return fmt.Errorf("with what the other version cannot hold, the annotations of %q would take %d bytes, "+
			"and the server allows %d; make the object smaller, or use only the stored version",
			object.GetName(), size, conversionSizeLimit)
	}
	if len(all) == 0 {
		all = nil
	}
	object.SetAnnotations(all)
	return nil
}
