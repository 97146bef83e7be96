package importer

import (
	_ "embed"

	"github.com/crdsmith/crdsmith/internal/api/wire"
)

// Plain Go fields lose three things that a server can store: a field that the schema does not name, the null of
// an optional field, and an empty spec or status. A struct that can have any of those gets the field Extra,
// and JSON methods that fill it and write it out again.

const extraField = "// " + wire.ExtraField + " holds the JSON that the other fields cannot, so that it is not lost when the object is written back.\n" +
	wire.ExtraField + " map[string]runtime.RawExtension `json:\"-\"`\n"

// extraMethods is a format that takes the name of the struct.
const extraMethods = `
// MarshalJSON writes the fields, and then what Extra adds to them.
func (in %[1]s) MarshalJSON() ([]byte, error) {
	type plain %[1]s
	return MarshalWithExtra((*plain)(&in), in.Extra)
}

// UnmarshalJSON reads the fields, and puts the rest into Extra.
func (in *%[1]s) UnmarshalJSON(data []byte) error {
	type plain %[1]s
	return UnmarshalWithExtra(data, (*plain)(in), &in.Extra)
}
`

// extraFunctions is the file with the two functions that those methods call, from its imports on.
//
//go:embed extra.go.txt
var extraFunctions string
