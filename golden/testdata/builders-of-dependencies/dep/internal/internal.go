package internal

type Mode string

type Limit struct {
	Most int32 `json:"most,omitempty"`
}

type Coded struct{ text string }

func (c Coded) MarshalText() ([]byte, error) { return []byte(c.text), nil }
