package v1beta1

import (
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/conversion"

	v1 "example.com/demo/api/v1"
)

func Convert_int64_To_v1_Duration(in *int64, out *metav1.Duration, _ conversion.Scope) error {
	out.Duration = time.Duration(*in) * time.Second
	return nil
}

func Convert_v1_Duration_To_int64(in *metav1.Duration, out *int64, _ conversion.Scope) error {
	*out = int64(in.Duration / time.Second)
	return nil
}

func Convert_v1beta1_Spec_To_v1_Spec(in *Spec, out *v1.Spec, s conversion.Scope) error {
	out.Volumes = map[string]v1.Volume{}
	for _, volume := range in.Volumes {
		var converted v1.Volume
		if err := Convert_v1beta1_Volume_To_v1_Volume(&volume, &converted, s); err != nil {
			return err
		}
		out.Volumes[volume.Name] = converted
	}
	return autoConvert_v1beta1_Spec_To_v1_Spec(in, out, s)
}

func Convert_Map_string_To_v1_Volume_To_v1beta1_Volumes(in *map[string]v1.Volume, out *Volumes, _ conversion.Scope) error {
	for _, name := range slices.Sorted(maps.Keys(*in)) {
		*out = append(*out, Volume{Name: name, Path: (*in)[name].Path})
	}
	return nil
}
