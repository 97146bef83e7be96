package vet

var droppedSpec = rule{
	Rule: aboutCalls("dropped-spec", "Spec or metadata is changed and then sent only through a status write."),
	check: func(c call) {
		if c.subresource == "status" {
			c.checkDropped(specPart, "write it with Update or Patch")
		}
	},
}
