package vet

import "github.com/crdsmith/crdsmith/internal/base/diag"

var droppedSpec = rule{
	Rule: aboutCalls("dropped-spec", diag.Error,
		"Spec or metadata is changed and then sent only through a status write."),
	check: func(c call) {
		if c.subresource == "status" {
			c.checkDropped(specPart, "write it with Update or Patch")
		}
	},
}
