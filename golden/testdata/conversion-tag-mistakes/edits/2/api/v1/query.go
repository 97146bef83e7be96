package v1
// +k8s:conversion-gen:explicit-from=net/http.Header
type Q struct {}
// +k8s:conversion-gen:explicit-from=net/url.Values
type R struct { Ratio float32 `json:"ratio"` }
