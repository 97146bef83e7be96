package v1
type Part struct { Sizes []int32 `json:"sizes"` }
