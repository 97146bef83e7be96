package suite

import (
	"errors"
	"testing"
)

func TestOlderWordingMatchesOnlyTheSameError(t *testing.T) {
	refusal := errors.New(`[a: Invalid value: "x\"y": too odd, b: Invalid value: is fixed, c: Invalid value: 5: too high, ` +
		`d[1]: Duplicate value: {"name":"a","port":1}, <nil>: Invalid value: null: not checked]`)
	for wanted, matches := range map[string]bool{
		`a: Invalid value: "string": too odd, b: Invalid value: "object": is fixed`: true,
		`c: Invalid value: "integer": too high`:                                     true,
		`d[1]: Duplicate value: map[string]interface {}{"name":"a", "port":1}`:      true,
		`Invalid value: "null": not checked`:                                        true,
		`a: Invalid value: "string": too high`:                                      false,
		`c: Invalid value: "string": too high`:                                      false,
		`a: Invalid value: "z": too odd`:                                            false,
		`d[1]: Duplicate value: map[string]interface {}{"name":"b", "port":1}`:      false,
		`a: .*`: false,
	} {
		if says(refusal, wanted) != matches {
			t.Errorf("%s: want %t", wanted, matches)
		}
	}
}
