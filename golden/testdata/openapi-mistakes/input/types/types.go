package types

import (
	"example.com/demo/words"
	"example.com/dep"
)

type Fields struct {
	*Fields `json:",inline"`

	Quote    string         `json:"a\"b"`
	Keys     map[int]string `json:"keys"`
	Endless  Endless        `json:"endless"`
	Missing  Missing        `json:"missing"`
	Anything []any          `json:"anything"`
	Unnamed  struct{}       `json:"unnamed"`
	Generic  Box[int]       `json:"generic"`
	Channel  chan int       `json:"channel"`
	Private  secret         `json:"private"`
	Handler  Handler        `json:"handler"`
	Pipe     dep.Pipe       `json:"pipe"`
	First    string         `json:"twice"`
	Second   string         `json:"twice"`
	cache    secret
}

type Endless []Endless

type Box[T any] struct{ Value T }

type secret struct{}

type Handler struct {
	Func `json:"-"`
}

type Func func()

type ByPointer struct{}

func (*ByPointer) OpenAPIModelName() string { return "pointer" }

type OnlyOneOf struct{}

func (OnlyOneOf) OpenAPIV3OneOfTypes() []string { return nil }

// +enum
type Distance string

const Far Distance = words.Far
