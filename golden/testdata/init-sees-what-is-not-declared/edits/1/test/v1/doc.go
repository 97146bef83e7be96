// +k8s:deepcopy-gen=package
// +groupName=test.example.com
package v1
