package clientcode

import (
	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/emit/gocode"
)

// WriteMethods writes the bodies that gentype does not have. Those that only call
// other methods are the same in the real client and the fake; request writes
// the rest.
func (f KindFile) WriteMethods(request func(model.Method) []jen.Code) {
	for _, m := range f.Methods {
		if f.handWritten[f.Receiver+"."+m.Name] {
			continue
		}
		var body []jen.Code
		if call := f.sharedCall(m); call != nil {
			body = []jen.Code{jen.Return(call)}
		} else if !m.Standard {
			body = request(m)
		}
		if body != nil {
			f.Decl().Func().Params(jen.Id("c").Op("*").Id(f.Receiver)).Add(f.Signature(m)).Block(body...)
		}
	}
}

func (f KindFile) sharedCall(m model.Method) jen.Code {
	k := f.Kind
	// The embedded client is named, so that an override does not call itself.
	base := func() *jen.Statement { return jen.Id("c").Dot(string(f.flavour) + "Client") }
	status := func(method string, arguments ...string) jen.Code {
		writer := "Status"
		if k.Rollout {
			writer = "RolloutStatus"
		}
		return f.Util(writer).Call(base(), f.owner(), f.lister()).Dot(method).Call(gocode.IDs(arguments...)...)
	}
	switch {
	case m.Verb == model.MutateStatus:
		return status("Mutate", "ctx", "name", "mutate", "opts")
	case m.Verb == model.CreateWithStatus:
		return status("Create", "ctx", "obj", "opts")
	case m.Verb == model.UpdateStatus && k.Rollout:
		return status("Update", "ctx", "obj", "opts")
	case m.Verb == model.ApplyStatus && k.Rollout:
		apply := jen.Id("c").Dot(f.genericName()).Dot("ApplyStatus").Call(gocode.IDs("ctx", "obj", "opts")...)
		return f.Util("NoFallback").Call(apply)
	case m.Verb == model.PatchStatus:
		patch := base().Dot("Patch").Call(append(gocode.IDs("ctx", "name", "pt", "data", "opts"), jen.Lit("status"))...)
		if k.Rollout {
			return f.Util("NoFallback").Call(patch)
		}
		return patch
	case m.Verb == model.UpgradeManagedFields:
		apiVersion := jen.Lit(k.GroupVersion.APIVersion())
		if k.GroupVersion.HasSchemeGroupVersion {
			apiVersion = f.GroupVersion(k.GroupVersion.API).Dot("String").Call()
		}
		upgrade := f.Util("Upgrade").Add(gocode.Lines("{", "}",
			jen.Id("APIVersion").Op(":").Add(apiVersion),
			jen.Id("HasStatus").Op(":").Lit(k.HasStatus),
			jen.Id("Manager").Op(":").Id("fieldManager"),
			jen.Id("Previous").Op(":").Id("previousManagers"),
		))
		return f.Util("UpgradeManagedFields").Call(jen.Id("ctx"), base(), jen.Id("name"), upgrade)
	}
	return nil
}

// owner returns what is the same for all typed clients of one group client.
func (f KindFile) owner() jen.Code {
	if f.flavour == Fake {
		return jen.Id("c").Dot("Fake").Dot("Fake")
	}
	return jen.Id("c").Dot("GetClient").Call()
}

func (f KindFile) lister() jen.Code {
	if !f.Kind.Listable {
		return jen.Nil()
	}
	return f.Util("ListerOf").Call(jen.Id("c").Dot(f.genericName()).Dot("List"))
}

// ApplyPrelude checks an apply configuration, and sets name from it if the
// method has no such parameter.
func (f KindFile) ApplyPrelude(m model.Method) []jen.Code {
	failIfNil := func(value *jen.Statement, demand string) jen.Code {
		message := jen.Lit("the configuration given to " + m.Name + " " + demand)
		return jen.If(value.Op("==").Nil()).Block(jen.Return(jen.Nil(), f.Ref(gocode.Errors, "New").Call(message)))
	}
	checks := []jen.Code{failIfNil(jen.Id("obj"), "must not be nil")}
	if !TakesName(m) {
		checks = append(checks,
			failIfNil(jen.Id("obj").Dot("GetName").Call(), "must have a name"),
			jen.Id("name").Op(":=").Op("*").Id("obj").Dot("GetName").Call())
	}
	return checks
}
