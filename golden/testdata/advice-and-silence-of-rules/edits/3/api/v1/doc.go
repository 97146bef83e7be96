// +k8s:deepcopy-gen=package
// +groupName=demo.example.com
package v1
