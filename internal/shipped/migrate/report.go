package migrate

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Sort says what a note is about.
type Sort int

// The sorts. The first two keep storedVersions from being trimmed.
const (
	// Refused objects could not be written. The text is the reason.
	Refused Sort = iota
	// Unsaved objects have a value that a write would prune, and so are not written.
	Unsaved
	// Saved values stay in their annotation, and Dropped ones are removed.
	Saved
	Dropped
	// OwnedNoMore is for an owned path whose value the stored version does not show.
	OwnedNoMore
	// OwnerUnknown is for an owned path of a version that is gone, which the stored version may have under another name.
	OwnerUnknown
)

// Subject is what some objects have in common. Text is a path in the version, unless the sort says otherwise.
type Subject struct {
	Sort          Sort
	Version, Text string
}

// Objects counts some objects, and names the first of them.
type Objects struct {
	Count int
	Names []string
}

// Add names an object if there are fewer than most names.
func (o *Objects) Add(obj *unstructured.Unstructured, most int) {
	if o.Count++; len(o.Names) < most {
		name := obj.GetNamespace() + "/" + obj.GetName()
		if obj.GetNamespace() == "" {
			name = strconv.Quote(obj.GetName())
		}
		o.Names = append(o.Names, name)
	}
}

func (o Objects) String() string {
	text := strings.Join(slices.Sorted(slices.Values(o.Names)), ", ")
	if o.Count > len(o.Names) {
		text += fmt.Sprintf(" and %d more", o.Count-len(o.Names))
	}
	return text
}

// Note is one subject, with its objects.
type Note struct {
	Subject
	Objects Objects
}

func (n Note) String() string {
	return fmt.Sprintf(map[Sort]string{
		Refused:      "cannot write %[3]s: %[2]s",
		Unsaved:      "the stored version has no place for %[2]s of %[1]s, so a write would remove its value from %[3]s",
		Saved:        "the stored version has no place for %[2]s of %[1]s, whose value stays in an annotation of %[3]s",
		Dropped:      "the stored version has no place for %[2]s of %[1]s, whose value the migration drops from %[3]s",
		OwnedNoMore:  "the stored version shows no value for %[2]s of %[1]s, so the migration ends its ownership in %[3]s",
		OwnerUnknown: "%s is gone, and nothing says where its field %s is now, so the migration ends its ownership in %s",
	}[n.Sort], n.Version, n.Text, n.Objects)
}

// Report is what a migration has done. Its size is bounded.
type Report struct {
	// Objects counts all that were seen, Moved those with entries in a retired version, and Failed those left as they were.
	Objects, Moved, Failed int
	// Trimmed holds the versions that have left storedVersions.
	Trimmed []string

	mutex         sync.Mutex
	notes         map[Subject]*Objects
	serversFaults int
}

type outcome struct{ hasFailed, hasMoved, isServersFault bool }

const (
	mostNotes, mostNames = 200, 50
	// mostServersFaults ends a migration in which a webhook is down, and each object would wait for it.
	mostServersFaults = 20
)

func (r *Report) add(obj *unstructured.Unstructured, subjects []Subject, result outcome) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.Objects++
	if result.hasMoved {
		r.Moved++
	}
	if result.hasFailed {
		r.Failed++
	}
	if r.notes == nil {
		r.notes = map[Subject]*Objects{}
	}
	for _, subject := range subjects {
		if r.notes[subject] == nil && len(r.notes) >= mostNotes {
			subject.Text = "more than can be listed"
		}
		if r.notes[subject] == nil {
			r.notes[subject] = &Objects{}
		}
		r.notes[subject].Add(obj, mostNames)
	}
	if result.isServersFault {
		r.serversFaults++
	}
	if r.serversFaults >= mostServersFaults && result.isServersFault {
		return fmt.Errorf("the server has failed on %d objects: %s", r.serversFaults, subjects[0].Text)
	}
	return nil
}

// Notes returns the report's notes, in the order of their sorts.
func (r *Report) Notes() []Note {
	var notes []Note
	for subject, objects := range r.notes {
		notes = append(notes, Note{subject, *objects})
	}
	slices.SortFunc(notes, func(a, b Note) int {
		return cmp.Or(cmp.Compare(a.Sort, b.Sort), cmp.Compare(a.Version, b.Version), cmp.Compare(a.Text, b.Text))
	})
	return notes
}

// Err says which objects were left as they were, or returns nil.
func (r *Report) Err() error {
	var errs []error
	for _, note := range r.Notes() {
		if note.Sort == Refused || note.Sort == Unsaved {
			errs = append(errs, errors.New(note.String()))
		}
	}
	return errors.Join(errs...)
}
