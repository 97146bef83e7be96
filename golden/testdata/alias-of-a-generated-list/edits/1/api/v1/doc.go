// +groupName=demo.example.com
package v1
import base "example.com/demo/base/v1"
// +crdsmith:resource
type Widget = base.Widget
