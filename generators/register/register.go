// Package register stands in for register-gen.
package register

import (
	"errors"

	"github.com/crdsmith/crdsmith/internal/gen"
)

// Generator is only declared so far.
var Generator = &gen.Generator{
	Name:    "register",
	Outputs: func(*gen.Target) []gen.Output { return nil },
	Run:     func(*gen.Pass) error { return errors.ErrUnsupported },
}
