package importer

import (
	_ "embed"
	"fmt"

	"github.com/crdsmith/crdsmith/internal/api/wire"
)

// Plain Go fields do not hold all that a server can store. A struct that would lose something gets the field Extra, and
// JSON methods that fill it and write it out again. The methods call one of two pairs of functions, which are copied into
// the package:
//
//   - A struct below a kind keeps the keys that have no place in it: a field that the schema does not name, and the null
//     of an optional field.
//   - A kind keeps those too, and whether it had no spec or status. It also makes up for the types that can have no Extra, such as
//     corev1.PodSpec, by keeping the original of each top field that Go would change. So the structs in between stay plain,
//     and compare equal whatever the spelling of what they were read from.

// keeper is one of those pairs.
type keeper struct {
	// suffix follows Marshal and Unmarshal in the names of the functions.
	suffix string
	// file is the name of the file for the functions, and source is its content from the imports on.
	file, source string
}

var (
	//go:embed extra.go.txt
	extraSource string
	//go:embed kindjson.go.txt
	kindSource string

	structKeeper = keeper{wire.ExtraSuffix, "extra.go", extraSource}
	kindKeeper   = keeper{wire.KindSuffix, "kindjson.go", kindSource}
)

const extraField = "// " + wire.ExtraField + " holds the JSON that the other fields cannot, so that it is not lost when the object is written back.\n" +
	wire.ExtraField + " map[string]runtime.RawExtension `json:\"-\"`\n"

// extraMethods returns the JSON methods of a structure that has the field.
func (s *shape) extraMethods(typeName string) string {
	suffix := structKeeper.suffix
	if s.parent == nil {
		suffix = kindKeeper.suffix
	}
	return fmt.Sprintf(`
// MarshalJSON writes the fields, and then what Extra adds to them.
func (in %[1]s) MarshalJSON() ([]byte, error) {
	type plain %[1]s
	return Marshal%[2]s((*plain)(&in), in.Extra)
}

// UnmarshalJSON reads the fields, and puts the rest into Extra.
func (in *%[1]s) UnmarshalJSON(data []byte) error {
	type plain %[1]s
	return Unmarshal%[2]s(data, (*plain)(in), &in.Extra)
}
`, typeName, suffix)
}
