package helm

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"go/token"
	"path/filepath"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

const largestSecret = 1 << 20

// checkSize stores the templates as Helm does: each as its source and again rendered, in
// JSON that is compressed and then encoded as base64.
func (c *chart) checkSize(jobs []output.Job) {
	var release struct {
		Sources  [][]byte
		Manifest []string
	}
	largest, mostBytes := "", 0
	for _, job := range jobs {
		// The job itself reports its error.
		content, _ := job.Render()
		release.Sources, release.Manifest = append(release.Sources, content), append(release.Manifest, string(content))
		if len(content) > mostBytes {
			largest, mostBytes = job.Path, len(content)
		}
	}
	var compressed bytes.Buffer
	// Nothing here can fail: the level is valid, and the data is text that goes to memory.
	writer, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression)
	_ = json.NewEncoder(writer).Encode(release)
	_ = writer.Close()
	if size := base64.StdEncoding.EncodedLen(compressed.Len()); size > largestSecret {
		c.Report.Addf(diag.ChartSize, token.Position{Filename: largest},
			"a release would take %.1f MiB, and Helm keeps it in a Secret of at most 1 MiB; the largest file is %s, so %s",
			float64(size)/largestSecret, filepath.Base(largest), config.Get[schema.Options](c.Config).HowToShrink())
	}
}
