package v1
type Part struct {
Size *int32 `json:"size,omitempty"`
}
