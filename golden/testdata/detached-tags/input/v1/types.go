package v1

// +k8s:conversion-gen=false

// Detached is converted all the same.
type Detached struct{ Count int32 }

// Attached is left out.
// +k8s:conversion-gen=false
type Attached struct{ Count int32 }

// +k8s:conversion-gen=false
// +k8s:defaulter-gen=false

// The two lines above do not turn the package off.

// Far is converted too.
type Far struct{ Count int32 }

// +k8s:conversion-gen=false
type (
	// Grouped is converted too.
	Grouped struct{ Count int32 }
)

type Holder struct {
	Spec Spec `json:"spec"`
}

type Spec struct {
	// +k8s:conversion-gen=false
	// +k8s:openapi-gen=false
	// +listType=set

	// Zones is converted, and described as a plain list.
	Zones []string `json:"zones"`

	// +default=3

	Size int32 `json:"size,omitempty"`

	// +default="blue"
	Color string `json:"color,omitempty"`

	// +k8s:conversion-gen=false
	Local string `json:"local"`

	Last string `json:"last"` // +k8s:conversion-gen=false
}
