package v2

import (
	"strconv"

	"k8s.io/apimachinery/pkg/conversion"

	v1 "example.com/demo/shared/v1"
)

func Convert_v2_Port_To_v1_Port(in *Port, out *v1.Port, _ conversion.Scope) error {
	number, err := strconv.ParseInt(in.Number, 10, 32)
	out.Number = int32(number)
	return err
}

func Convert_v1_Port_To_v2_Port(in *v1.Port, out *Port, _ conversion.Scope) error {
	out.Number = strconv.Itoa(int(in.Number))
	return nil
}
