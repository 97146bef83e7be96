package output

import (
	"bytes"
	"sync"
)

// buffers holds those that have grown to the size of a file.
var buffers = sync.Pool{New: func() any { return &bytes.Buffer{} }}

// Buffered returns what write leaves in an empty buffer, which it must not keep.
func Buffered(write func(*bytes.Buffer) error) ([]byte, error) {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if err := write(buffer); err != nil {
		return nil, err
	}
	return bytes.Clone(buffer.Bytes()), nil
}
