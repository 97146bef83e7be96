package shared
type Common struct {
Note string `json:"note,omitempty"`
}
