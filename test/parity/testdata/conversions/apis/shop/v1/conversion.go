package v1

import (
	"k8s.io/apimachinery/pkg/conversion"
	"k8s.io/apimachinery/pkg/runtime"

	"example.com/corpus/apis/shop"
)

var (
	SchemeBuilder      runtime.SchemeBuilder
	localSchemeBuilder = &SchemeBuilder
)

func Convert_v1_Shelf_To_shop_Shelf(in *Shelf, out *shop.Shelf, s conversion.Scope) error {
	out.Title = in.Name
	return autoConvert_v1_Shelf_To_shop_Shelf(in, out, s)
}

func Convert_shop_Shelf_To_v1_Shelf(in *shop.Shelf, out *Shelf, s conversion.Scope) error {
	out.Name = in.Title
	return autoConvert_shop_Shelf_To_v1_Shelf(in, out, s)
}

// +k8s:conversion-fn=drop
func Convert_v1_Secret_To_shop_Secret(*Secret, *shop.Secret, conversion.Scope) error {
	panic("a function that drops is not called for a field")
}

func Convert_shop_Secret_To_v1_Secret(in *shop.Secret, out *Secret, _ conversion.Scope) error {
	out.Hidden = []string{in.Text}
	return nil
}
