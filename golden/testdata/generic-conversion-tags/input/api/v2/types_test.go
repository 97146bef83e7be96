package v2

import (
	"testing"

	v1 "example.com/demo/api/v1"
)

func TestValuesInsideInstancesAreConverted(t *testing.T) {
	ports := Range[Port]{Min: &Port{Number: 80}}
	var out v1.Spec
	if err := Convert_v2_Spec_To_v1_Spec(&Spec{Ports: ports, Nested: []Range[Range[Port]]{{Min: &ports}}}, &out, nil); err != nil {
		t.Fatal(err)
	}
	if out.Ports.Min.Number != 80 || out.Nested[0].Min.Min.Number != 80 {
		t.Errorf("got %+v", out)
	}
}
