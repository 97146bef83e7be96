// +groupName=demo.example.com
package v1

type Widget struct {
