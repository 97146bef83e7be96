package dep

type Broken struct {
	// +listType=sets
	Value []string `json:"value"`
}
