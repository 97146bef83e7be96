// Package defaulter stands in for defaulter-gen.
package defaulter

import (
	"errors"

	"github.com/crdsmith/crdsmith/internal/gen"
)

// Generator is only declared so far.
var Generator = &gen.Generator{
	Name:    "defaulter",
	Outputs: func(*gen.Target) []gen.Output { return nil },
	Run:     func(*gen.Pass) error { return errors.ErrUnsupported },
}
