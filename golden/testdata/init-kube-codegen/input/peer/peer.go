package peer

import "k8s.io/apimachinery/pkg/conversion"

type Limit struct{}

type Inch int32

type Metre string

func SetDefaults_Limit(*Limit) {}

func Convert_peer_Inch_To_peer_Metre(*Inch, *Metre, conversion.Scope) error { return nil }

func Convert_peer_Metre_To_peer_Inch(*Metre, *Inch, conversion.Scope) error { return nil }
