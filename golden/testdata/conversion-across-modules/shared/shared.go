package shared

type Limit struct {
	Count int32 `json:"count"`
}
