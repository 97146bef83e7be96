package ends

type Source struct {
	Name string `json:"from,omitempty"`
}

type Target struct {
	Name string `json:"to,omitempty"`
}

type Relay = Target
