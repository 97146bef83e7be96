package vet

var droppedStatus = rule{
	Rule: aboutCalls("dropped-status", "Status is set and then sent only through Create, Update or Patch."),
	check: func(c call) {
		if c.subresource == "" {
			c.checkDropped(statusPart, "write it with UpdateStatus, CreateWithStatus or Status().Update")
		}
	},
}
