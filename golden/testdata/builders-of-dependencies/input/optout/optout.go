// +k8s:applyconfiguration-gen=false
package optout

type Plain struct {
	Name string `json:"name,omitempty"`
}
