package vet

import (
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/vet/needs"
)

var unresolvedCall = rule{Rule: aboutCalls("unresolved-call", diag.Note,
	"A call may use grants that no other call does, and `vet` cannot tell which.")}

func (c roleCheck) reportUnresolved(call needs.Call) {
	c.report.Addf(unresolvedCall.Rule, call.Pos, "%s is not resolved, because %s; so the grants that it may use are not judged", call.Name, call.Doubt)
}
