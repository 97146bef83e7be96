// Package conversion stands in for conversion-gen.
package conversion

import (
	"errors"

	"github.com/crdsmith/crdsmith/internal/gen"
)

// Generator is only declared so far.
var Generator = &gen.Generator{
	Name:    "conversion",
	Outputs: func(*gen.Target) []gen.Output { return nil },
	Run:     func(*gen.Pass) error { return errors.ErrUnsupported },
}
