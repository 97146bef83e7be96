package v1

// Part is a piece.
//
// Deprecated: nothing has one.
// +structType=granular
type Part struct {
Name string `json:"name"`
}
