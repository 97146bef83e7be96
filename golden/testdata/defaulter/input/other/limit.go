package other

// +k8s:defaulter-gen=true

// Limit is no object, so its function is not registered.
type Limit struct {
	// +default=10
	Most int `json:"most,omitempty"`
}

func SetDefaults_Limit(limit *Limit) { limit.Most = min(limit.Most, 100) }
