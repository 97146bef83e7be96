// +k8s:deepcopy-gen=package
// +groupName=shop.example.com
// +groupGoName=Store
package v1
