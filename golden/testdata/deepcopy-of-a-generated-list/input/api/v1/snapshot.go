package v1

type Snapshot struct{ All *WidgetList }
