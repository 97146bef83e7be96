package convert

import (
	"bytes"
	"compress/gzip"
	"encoding/base32"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// The annotations and labels of a conversion are named conversion.GROUP/NAME. NAME is a version, or one of these.
const (
	// Problems is the annotation with a line for each thing that the conversion could not do or prove.
	Problems = "problems"
	// Overflow starts the labels that take the annotations' place when those would be too large.
	Overflow = "overflow-"
)

// Prefix returns the start of the keys for an API group.
func Prefix(group string) string { return "conversion." + group + "/" }

// problem returns a line that is the same for the same trouble with the same value. The admission
// policy compares the lines before and after a write, so that old trouble blocks no other edit.
func problem(text string, subject any) string {
	const longest = 300
	text = strings.Join(strings.Fields(text), " ")
	text = strings.ToValidUTF8(text[:min(len(text), longest)], "")
	return fmt.Sprintf("%s (%s)", text, hash(string(encode(subject)), 8))
}

func (c *converter) refuse(refusals []refusal) {
	for _, r := range refusals {
		err := fmt.Errorf("%s: %w", r.function, r.cause)
		c.refusals = append(c.refusals, err)
		c.problems[problem(err.Error(), r.value)] = true
	}
}

// setAside keeps the text of an annotation that cannot be used whole, for a person to look at.
func (c *converter) setAside(v *Version, cause error) {
	text := c.notes[v.Name]
	c.notes[v.Name+".damaged"] = text
	c.problems[problem(fmt.Sprintf("the annotation %s%s is damaged: %v", Prefix(c.kind.Group), v.Name, cause), text)] = true
}

// noteProblems replaces the lines of the last conversion, but keeps a few of its doubts about items.
// Server-side apply converts an object back and forth before the policy sees it, and by then
// nothing else shows that the saved values have followed a guess.
func (c *converter) noteProblems() {
	const mostDoubts = 10
	isSettled := func(line string) bool { return !strings.Contains(line, unsureOfItems) }
	doubts := slices.DeleteFunc(strings.Split(c.notes[Problems], "\n"), isSettled)
	for _, line := range doubts[:min(len(doubts), mostDoubts)] {
		c.problems[line] = true
	}
	delete(c.notes, Problems)
	if len(c.problems) > 0 {
		c.notes[Problems] = strings.Join(namesIn(c.problems), "\n")
	}
}

// takeNotes returns metadata without a conversion's annotations and labels, and what those held.
func takeNotes(metadata object, group string) (rest object, notes map[string]string) {
	rest = joined(object{}, metadata).(object)
	parts := take(rest, "labels", Prefix(group)+Overflow)
	notes = unpack(parts)
	maps.Copy(notes, take(rest, "annotations", Prefix(group)))
	return rest, notes
}

// take removes the labels or annotations with a prefix, and returns them by the rest of their keys.
func take(metadata object, field, prefix string) map[string]string {
	taken, others := map[string]string{}, object{}
	all, _ := metadata[field].(object)
	for key, value := range all {
		name, hasPrefix := strings.CutPrefix(key, prefix)
		if text, isText := value.(string); hasPrefix && isText {
			taken[name] = text
		} else {
			others[key] = value
		}
	}
	if len(taken) > 0 {
		metadata[field] = others
		if len(others) == 0 {
			delete(metadata, field)
		}
	}
	return taken
}

// annotationLimit is the server's, for all annotations of an object together.
const annotationLimit = 256 << 10

// putNotes adds the notes to metadata as annotations.
//
// If they do not fit, the server would fail the conversion, and with it every List. To leave them
// out would lose them. Labels are the only other thing that a conversion may change, and their
// number has no limit. So the notes then travel in labels. The admission policy refuses a write
// that leads to that, which leaves it to objects that were stored earlier.
func putNotes(metadata object, group string, notes map[string]string) object {
	added, size := object{}, 0
	for name, text := range notes {
		added[Prefix(group)+name] = text
	}
	if len(added) == 0 {
		return metadata
	}
	for key, value := range joined(get(metadata, "annotations"), added).(object) {
		text, _ := value.(string)
		size += len(key) + len(text)
	}
	if size <= annotationLimit {
		return joined(metadata, object{"annotations": added}).(object)
	}
	labels := object{}
	for i, part := range pack(notes) {
		labels[fmt.Sprint(Prefix(group), Overflow, i)] = part
	}
	return joined(metadata, object{"labels": labels}).(object)
}

var labelEncoding = base32.StdEncoding.WithPadding(base32.NoPadding)

// pack returns the notes as values for labels.
func pack(notes map[string]string) (parts []string) {
	const longestLabel = 63
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// A buffer takes every write.
	_, _ = writer.Write(encode(notes))
	_ = writer.Close()
	for text := labelEncoding.EncodeToString(packed.Bytes()); text != ""; {
		length := min(len(text), longestLabel)
		parts, text = append(parts, text[:length]), text[length:]
	}
	return parts
}

// unpack returns the notes in the labels with these numbers. Labels that a client has changed are kept as damage.
func unpack(parts map[string]string) map[string]string {
	const largest = 16 << 20
	notes := map[string]string{}
	if len(parts) == 0 {
		return notes
	}
	var text strings.Builder
	for i := 0; i < len(parts); i++ {
		text.WriteString(parts[fmt.Sprint(i)])
	}
	reader, err := gzip.NewReader(base32.NewDecoder(labelEncoding, strings.NewReader(text.String())))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(reader, largest)).Decode(&notes)
	}
	if err != nil || notes == nil {
		return map[string]string{Overflow + "labels.damaged": text.String()}
	}
	// The server refuses a conversion that gives an annotation any other name.
	maps.DeleteFunc(notes, func(name, _ string) bool { return !noteName.MatchString(name) })
	return notes
}

var noteName = regexp.MustCompile(`^[a-z0-9]([-.a-z0-9]{0,61}[a-z0-9])?$`)
