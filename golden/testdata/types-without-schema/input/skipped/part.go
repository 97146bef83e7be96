// +kubebuilder:skip
package skipped

type Part struct{}
