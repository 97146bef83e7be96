package load

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"sync"

	"github.com/crdsmith/crdsmith/markers"
)

// The functions here judge a file by its text, before anything is parsed.

// IsSource reports whether a file is Go, and not a test.
func IsSource(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
}

// hasMarkerComment reports whether a file may have a marker. It also accepts the broken forms that lint reports.
func hasMarkerComment(source []byte) bool {
	if bytes.Contains(source, []byte("kubebuilder:")) || bytes.Contains(source, []byte("crdsmith:")) {
		return true
	}
	// UTF-16 hides markers; the parser then names the cause.
	if IsUTF16(source) {
		return true
	}
	for line := range bytes.Lines(source) {
		text, isComment := bytes.CutPrefix(bytes.TrimLeft(line, "\ufeff \t"), []byte("//"))
		if !isComment {
			continue
		}
		text = bytes.TrimSpace(text)
		if bytes.HasPrefix(text, []byte("+")) && !bytes.HasPrefix(text, []byte("+build ")) {
			return true
		}
	}
	return false
}

// outputMarker matches the markers whose loss changes what is generated.
var outputMarker = sync.OnceValue(func() *regexp.Regexp {
	return markerLine(markers.Where(func(d *markers.Definition) bool { return d.MakesOutput }))
})

// markerLine matches a line with any of the markers.
func markerLine(definitions []*markers.Definition) *regexp.Regexp {
	var names []string
	for _, definition := range definitions {
		names = append(names, regexp.QuoteMeta(definition.Name))
	}
	return regexp.MustCompile(`(?m)^\s*//\s*\+(` + strings.Join(names, "|") + `)\b`)
}

// FileMatches reports whether a regular file passes a test, or cannot be read.
func FileMatches(path string, matches func([]byte) bool) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	source, err := os.ReadFile(path)
	// An unreadable file is kept, so that the load reports it.
	return err != nil || matches(source)
}

// IsUTF16 reports whether content starts with that encoding's byte order mark.
func IsUTF16(content []byte) bool {
	return bytes.HasPrefix(content, []byte("\xff\xfe")) || bytes.HasPrefix(content, []byte("\xfe\xff"))
}
