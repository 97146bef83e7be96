package ctools

import (
	"regexp"
	"strings"
	"sync"

	crdmarkers "sigs.k8s.io/controller-tools/pkg/crd/markers"
)

// enumPiece is about how many bytes of an enum the parser gets at a time.
const enumPiece = 2000

// leadingValue matches a word or a quoted text, if another value follows.
var leadingValue = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[\w./+-]+|"[^"\\]*");[\w"]`) })

// parseLongEnum hands the values over in pieces, because the parser copies the rest of the
// line for each. From the first value that is not plain, the rest is one piece.
func (f Form) parseLongEnum(text string) (any, error) {
	name, values, _ := strings.Cut(text, "=")
	var all crdmarkers.Enum
	for isLast := false; !isLast; {
		end := 0
		for end < enumPiece {
			match := leadingValue().FindString(values[end:])
			if match == "" {
				break
			}
			end += len(match) - 1
		}
		piece := values
		if isLast = end < enumPiece; !isLast {
			piece, values = values[:end-1], values[end:]
		}
		parsed, err := f.definition.Parse(name + "=" + piece)
		if err != nil {
			return nil, err
		}
		all = append(all, parsed.(crdmarkers.Enum)...)
	}
	return all, nil
}
