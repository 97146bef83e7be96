// Package peer has types and functions that only conversion-peers names.
//
// +k8s:deepcopy-gen=package
package peer

import "k8s.io/apimachinery/pkg/conversion"

type Cents struct{ Amount int64 }

type Euros struct{ Whole int32 }

func Convert_peer_Cents_To_peer_Euros(in *Cents, out *Euros, _ conversion.Scope) error {
	out.Whole = int32(in.Amount / 100)
	return nil
}

func Convert_peer_Euros_To_peer_Cents(in *Euros, out *Cents, _ conversion.Scope) error {
	out.Amount = int64(in.Whole) * 100
	return nil
}
