package dep

type Port struct {
	Name string `json:"name"`
}

type Broken struct {
	// +listType=sets
	Value []string `json:"value"`
}
