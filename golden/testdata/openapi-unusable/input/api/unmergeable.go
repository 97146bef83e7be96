package api

type SetOfStructs struct {
	// +listType=set
	Value []Port `json:"value"`
}

type MergedWithoutKey struct {
	// +patchStrategy=merge
	Value []Port `json:"value" patchStrategy:"merge"`
}

type KeyOfStrings struct {
	// +listType=map
	// +listMapKey=name
	Value []string `json:"value"`
}

type KeyInGo struct {
	// +listType=map
	// +listMapKey=Name
	Value Ports `json:"value"`
}
