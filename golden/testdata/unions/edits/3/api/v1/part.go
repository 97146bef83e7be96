package v1
type WidgetPart struct{}
