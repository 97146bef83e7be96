package helm

import (
	"archive/tar"
	"compress/gzip"
	"io"
	"strings"
)

// largestArchive is the most that Helm itself unpacks of a chart.
const largestArchive = 100 << 20

// unpack returns the manifests and templates of a packed subchart, as far as they can be read.
func unpack(name, content string) []existingFile {
	unzipped, err := gzip.NewReader(strings.NewReader(content))
	if err != nil {
		return nil
	}
	archive := tar.NewReader(io.LimitReader(unzipped, largestArchive))
	var files []existingFile
	for {
		header, err := archive.Next()
		if err != nil {
			return files
		}
		// Each name in the archive starts with the subchart's own.
		if use := useOf("charts/" + header.Name); use != notInstalled {
			text, _ := io.ReadAll(archive)
			files = append(files, newExistingFile(name, string(text), use))
		}
	}
}
