package api

type Port struct {
	Name string `json:"name"`
}

type Ports []Port

type Keyed struct {
	// +listType=map
	// +listMapKey=name
	Value []*Port `json:"value"`
}

// The server does not read these tags on these types.
type Unread struct {
	// +listType=sets
	Bytes []byte `json:"bytes"`
	// +patchStrategy=replace
	Port Port `json:"port" patchStrategy:"replace"`
	// +mapType=separable
	Value []string `json:"value"`
}
