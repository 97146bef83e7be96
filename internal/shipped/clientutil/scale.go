package clientutil

import (
	"encoding/json"
	"errors"
	"fmt"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
)

// ScaleBody returns the JSON for a PUT to /scale. Without apiVersion and kind
// the write lands but erases the field's owner, and the next apply reverts it.
func ScaleBody(name string, scale *autoscalingv1.Scale) ([]byte, error) {
	if scale == nil {
		return nil, errors.New("the scale to update must not be nil")
	}
	complete := NamedScale(name, scale)
	complete.SetGroupVersionKind(autoscalingv1.SchemeGroupVersion.WithKind("Scale"))
	return json.Marshal(complete)
}

// NamedScale returns a copy of scale with the name that the server insists on.
func NamedScale(name string, scale *autoscalingv1.Scale) *autoscalingv1.Scale {
	named := scale.DeepCopy()
	if named != nil && named.Name == "" {
		named.Name = name
	}
	return named
}

// ReplicasPatch returns a merge patch for /scale. A marshalled Scale would
// leave out a 0, and change nothing.
func ReplicasPatch(replicas int32) []byte {
	return fmt.Appendf(nil, `{"spec":{"replicas":%d}}`, replicas)
}
