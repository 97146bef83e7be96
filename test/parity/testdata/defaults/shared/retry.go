// +k8s:deepcopy-gen=package

package shared

type Retry struct {
	// +default=5
	Limit *int32 `json:"limit,omitempty"`
	Delay int32  `json:"delay,omitempty"`
}
