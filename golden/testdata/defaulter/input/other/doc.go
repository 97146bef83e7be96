// +k8s:defaulter-gen=true
package other
