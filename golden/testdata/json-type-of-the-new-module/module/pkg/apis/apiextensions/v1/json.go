package v1

type JSON struct {
	Raw []byte `json:"-"`
}

func (j JSON) MarshalJSON() ([]byte, error) { return j.Raw, nil }
