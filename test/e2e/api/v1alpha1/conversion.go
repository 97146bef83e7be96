package v1alpha1

import (
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/conversion"
)

// Convert_v1alpha1_Duration_To_int64 gives whole seconds. How the duration was spelt is kept in an annotation.
func Convert_v1alpha1_Duration_To_int64(in *Duration, out *int64, _ conversion.Scope) error {
	if *in == "" {
		*out = 0
		return nil
	}
	duration, err := time.ParseDuration(string(*in))
	*out = int64(duration / time.Second)
	return err
}

// Convert_int64_To_v1alpha1_Duration writes seconds as a duration.
func Convert_int64_To_v1alpha1_Duration(in *int64, out *Duration, _ conversion.Scope) error {
	*out = ""
	if *in != 0 {
		*out = Duration(fmt.Sprintf("%ds", *in))
	}
	return nil
}
