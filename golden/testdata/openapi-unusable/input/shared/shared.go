package shared

type Port struct {
	Name string `json:"name"`
}
