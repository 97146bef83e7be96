// +kubebuilder:object:generate=true
// +groupName=demo.example.com
package v1
