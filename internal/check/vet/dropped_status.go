package vet

import "github.com/crdsmith/crdsmith/internal/base/diag"

var droppedStatus = rule{
	Rule: aboutCalls("dropped-status", diag.Error,
		"Status is set and then sent only through Create, Update, Patch or Apply."),
	check: func(c call) {
		switch {
		case c.subresource != "":
		case c.kind.isInRollout:
			c.checkDropped(statusPart, "write it with UpdateStatus, MutateStatus or CreateWithStatus, which alone work during its rollout")
		case c.method == "Apply":
			c.checkDropped(statusPart, "send it with ApplyStatus or Status().Apply")
		default:
			c.checkDropped(statusPart, "write it with UpdateStatus, CreateWithStatus or Status().Update")
		}
	},
}
