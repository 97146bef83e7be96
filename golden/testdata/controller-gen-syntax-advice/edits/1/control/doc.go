package control
// +optional
