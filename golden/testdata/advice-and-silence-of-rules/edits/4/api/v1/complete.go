package v1
var complete func(...any)
