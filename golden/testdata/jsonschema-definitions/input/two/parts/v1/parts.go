package v1

type Port struct {
	Name string `json:"two,omitempty"`
}
