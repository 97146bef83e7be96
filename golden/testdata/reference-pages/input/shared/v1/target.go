// +kubebuilder:object:generate=true
package v1

// Target has the name of another type.
type Target struct {
	Host string `json:"host"`
}
