package v1

type Port struct {
	Name string `json:"one,omitempty"`
}

type Widget struct{}
