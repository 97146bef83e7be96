package cache

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"os"
)

// A slot's file holds two parts, the entry and the contents, so that Get can check one while it reads the other.
// The file starts with a table that says where each part lies.
type table struct{ Entry, Contents part }

// part locates some bytes of the file. 32 bits are enough, since the whole cache holds only maxBytes.
type part struct{ Offset, Size, Checksum uint32 }

var errDamaged = errors.New("the cache entry is damaged")

// writeParts writes a slot's whole file.
func writeParts(to io.Writer, entry, contents []byte) error {
	partAt := func(offset int, data []byte) part {
		return part{Offset: uint32(offset), Size: uint32(len(data)), Checksum: crc32.ChecksumIEEE(data)}
	}
	start := binary.Size(table{})
	tableErr := binary.Write(to, binary.BigEndian, table{partAt(start, entry), partAt(start+len(entry), contents)})
	_, entryErr := to.Write(entry)
	_, contentsErr := to.Write(contents)
	return errors.Join(tableErr, entryErr, contentsErr)
}

// readTable refuses a table whose parts do not fill the file.
func readTable(file *os.File) (t table, err error) {
	info, statErr := file.Stat()
	if err := errors.Join(statErr, binary.Read(file, binary.BigEndian, &t)); err != nil {
		return t, err
	}
	if int64(binary.Size(t))+int64(t.Entry.Size)+int64(t.Contents.Size) != info.Size() {
		return t, errDamaged
	}
	return t, nil
}

func (p part) read(from io.ReaderAt) ([]byte, error) {
	data := make([]byte, p.Size)
	_, err := from.ReadAt(data, int64(p.Offset))
	if err == nil && crc32.ChecksumIEEE(data) != p.Checksum {
		err = errDamaged
	}
	return data, err
}
