// +k8s:deepcopy-gen=package
// +groupName=b.example.com
package v1
