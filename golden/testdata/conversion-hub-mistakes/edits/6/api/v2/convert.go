package v2
func Convert_v2_Widget_To_v1_Widget() {}
