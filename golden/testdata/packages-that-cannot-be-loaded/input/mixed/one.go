// +groupName=demo.example.com
package one
