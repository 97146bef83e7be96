package shared

import corev1 "k8s.io/api/core/v1"

type Endpoint struct {
	URL    string                    `json:"url"`
	Weight int32                     `json:"weight"`
	Token  *corev1.SecretKeySelector `json:"token,omitempty"`
}

type Host struct {
	Name string `json:"name"`
}

func (h Host) MarshalText() ([]byte, error) { return []byte(h.Name), nil }
