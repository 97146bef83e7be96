package v2
import "example.com/demo/api/v1"
type Widget = v1.Widget
