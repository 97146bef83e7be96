// Package openapi stands in for openapi-gen.
package openapi

import (
	"errors"

	"github.com/crdsmith/crdsmith/internal/gen"
)

// Generator is only declared so far.
var Generator = &gen.Generator{
	Name:    "openapi",
	Outputs: func(*gen.Target) []gen.Output { return nil },
	Run:     func(*gen.Pass) error { return errors.ErrUnsupported },
}
