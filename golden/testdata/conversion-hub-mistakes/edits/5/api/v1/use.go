package v1
import _ "example.com/demo/api/v2"
