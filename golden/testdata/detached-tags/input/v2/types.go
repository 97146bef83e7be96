package v2

type InDocFile struct{ Name string }

type Detached struct{ Count int32 }

type Attached struct{ Count int32 }

type Far struct{ Count int32 }

type Grouped struct{ Count int32 }

type Holder struct{ Spec Spec }

type Spec struct {
	Last  string
	Zones []string
	Size  int32
	Color string
}
