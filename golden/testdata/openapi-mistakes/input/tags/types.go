package tags

type Tags struct {
	// +optional
	// +required
	Both string `json:"both"`
	// +patchStrategy=merge
	// +patchStrategy=retainKeys
	Repeated []string `json:"repeated"`
	InStruct []string `json:"inStruct" patchStrategy:"merge"`
	// +patchMergeKey=name
	InComment []string `json:"inComment"`
	// +k8s:validation:minimum=1
	Text string `json:"text"`
	// +k8s:validation:properties:text=null
	Null *Tags `json:"null"`
	// +listType="set"
	Quoted []string `json:"quoted"`
	// +k8s:openapi-gen=x-kubernetes-a:1
	// +k8s:openapi-gen=x-kubernetes-a:2
	Twice string `json:"twice"`
	// +mapType=atomic
	// +structType=atomic
	Atomic *Tags `json:"atomic"`
	// +default=1
	// +default=2
	Defaults *int32 `json:"defaults"`
	// +default=red
	Bare *string `json:"bare"`
	// +default=1
	Sent int32 `json:"sent"`
	// +default=ref(Gone)
	Gone *string `json:"gone"`
}

// +k8s:openapi-model-package="com.example"
type Prefixed struct{}
