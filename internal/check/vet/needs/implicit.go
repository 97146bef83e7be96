package needs

import (
	"cmp"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// This file has the needs that no call of a client shows: events, leader election, owner
// references, the roles that an operator hands out, and clients that a dependency is given.

var (
	coreEvents = Resource{Name: "events"}
	newEvents  = Resource{Group: "events.k8s.io", Name: "events"}
	leases     = Resource{Group: "coordination.k8s.io", Name: "leases"}
	electing   = []Need{must(leases, "create", "get", "update").because("for leader election"), may(coreEvents, "create", "patch")}
	anything   = []Need{may(unknown, Any), may(unknown.below(Any), Any)}
)

func (r *reading) readImplicit(c call) (isRead bool) {
	const repeats = "since a repeated event is patched"
	switch {
	case c.is(clientGo+"/tools/record", "Event", "Eventf", "AnnotatedEventf"):
		r.addThrough(c.receiver, must(coreEvents, "create", "patch").because(repeats))
	case c.is(clientGo+"/tools", "Eventf", "AnnotatedEventf"):
		r.addThrough(c.receiver, must(newEvents, "create", "patch").because(repeats))
	case c.is(controllerRuntime, "GetEventRecorderFor"):
		r.add(may(coreEvents, "create", "patch"))
	case c.is(controllerRuntime, "GetEventRecorder"):
		r.add(may(newEvents, "create", "patch"))
	case c.is(clientGo+"/tools/leaderelection", "RunOrDie", "NewLeaderElector"):
		r.add(electing...)
	case c.is(controllerRuntime, "SetControllerReference") && !c.hasOptions(), c.is(metaV1, "NewControllerRef"):
		r.eachObject(nil, c.arguments[0], func(owner object, _ access) []Need {
			return []Need{must(owner.below("finalizers"), "update").because("where the server enforces owner references, as OpenShift does")}
		})
		r.readOwned(c)
	case c.is(controllerRuntime, "SetControllerReference", "SetOwnerReference", "RemoveOwnerReference", "RemoveControllerReference"):
		r.eachObject(nil, c.arguments[0], func(owner object, _ access) []Need { return []Need{may(owner.below("finalizers"), "update")} })
		r.readOwned(c)
	default:
		return false
	}
	return true
}

// readOwned adds a possible delete of the owned object. A server that enforces owner references lets a client change a
// stored object's owners only if it may delete the object.
func (r *reading) readOwned(c call) {
	if c.isIn(controllerRuntime) {
		r.eachObject(nil, c.arguments[1], func(owned object, _ access) []Need { return []Need{may(owned.Resource, "delete")} })
	}
}

func (r *reading) readStore(store *ssa.Store) {
	field, isField := store.Addr.(*ssa.FieldAddr)
	literal, isConstant := store.Val.(*ssa.Const)
	if !isField || isConstant && (literal.Value == nil || literal.Value.String() == "false") {
		return
	}
	target := fieldCell(field.X.Type(), field.Field)
	r.Name = target.field
	switch pkg, _ := NameOf(field.X.Type()); target {
	case cell{holder: controllerRuntime + "/pkg/manager.Options", field: "LeaderElection"}:
		r.add(electing...)
	case cell{holder: controllerRuntime + "/pkg/metrics/server.Options", field: "FilterProvider"}:
		r.add(may(Resource{Group: "authentication.k8s.io", Name: "tokenreviews"}, "create"))
		r.add(may(Resource{Group: "authorization.k8s.io", Name: "subjectaccessreviews"}, "create"))
	case cell{holder: metaV1 + ".OwnerReference", field: "BlockOwnerDeletion"}:
		r.doubt("the owner's kind is a value", may(unknown.below("finalizers"), "update"))
	case cell{holder: "k8s.io/api/rbac/v1.PolicyRule", field: "Verbs"}:
		r.readRule(field.X)
	default:
		if pkg != "" && !r.isOwnType(field.X.Type()) && !isKnownLibrary(pkg) && isClient(store.Val.Type()) {
			r.doubt("it hands a client to "+pkg, anything...)
		}
	}
}

const handedOut = "since the server lets the program hand out only what it has itself"

// readRule reads a rule for a role that the program may create.
func (r *reading) readRule(rule ssa.Value) {
	lists := map[string][]string{}
	for _, user := range usersOf(rule) {
		if field, isField := user.(*ssa.FieldAddr); isField {
			for _, list := range storedAt(field) {
				lists[fieldCell(rule.Type(), field.Field).field] = r.textsOf(step{value: list, wantsElements: true})
			}
		}
	}
	r.Name = "the rule"
	for _, group := range lists["APIGroups"] {
		for _, name := range lists["Resources"] {
			r.add(must(Resource{Group: group, Name: name}, lists["Verbs"]...).because(handedOut))
		}
	}
}

// isKnownLibrary reports whether every call of a package that talks to a server is read here.
func isKnownLibrary(pkg string) bool {
	firstElement, _, _ := strings.Cut(pkg, "/")
	return !strings.Contains(firstElement, ".") || isWithin(pkg, controllerRuntime) || isWithin(pkg, clientGo) || isWithin(pkg, "k8s.io/apimachinery")
}

// readHandover reads a call of any other function. A function that is given a client may ask for anything.
func (r *reading) readHandover(c call) {
	isConstructor := strings.HasPrefix(c.name, "NewForConfig") || strings.HasPrefix(c.name, "NewSharedInformerFactory")
	if c.pkg != "" && isKnownLibrary(c.pkg) || c.isGenerated || isConstructor {
		return
	}
	// A logger takes any value, and does nothing with a client.
	isHanded := func(argument ssa.Value) bool {
		boxed, isBoxed := argument.Type().Underlying().(*types.Interface)
		return (!isBoxed || !boxed.Empty()) && isClient(argument.Type())
	}
	if slices.ContainsFunc(c.arguments, isHanded) {
		receiver := c.pkg
		if c.pkg == "" || r.own[c.pkg] != nil {
			receiver = "a function that is not in sight"
		}
		r.Name = cmp.Or(c.name, "the call")
		r.doubt("it hands a client to "+receiver, anything...)
	}
}

// settle decides what depends on all calls together.
func (r *reachable) settle(calls []Call) []Call {
	var read []Resource
	writesRoles := false
	for i, c := range calls {
		for _, n := range c.Needs {
			if n.Reason != handedOut && slices.ContainsFunc(n.Uses, func(verb string) bool { return verb == "get" || verb == "list" }) {
				read = append(read, n.Resource)
			}
			isWrite := slices.ContainsFunc(n.Uses, func(verb string) bool { return verb == "create" || verb == "update" || verb == "patch" })
			if n.Group == "rbac.authorization.k8s.io" && n.Reason != handedOut && isWrite {
				writesRoles = writesRoles || strings.HasSuffix(n.Name, "roles") && n.Verbs != nil
				calls[i].Needs, calls[i].Doubt = slices.Concat(c.Needs, anything), "it hands out a role, all of which the program needs itself"
			}
		}
	}
	for _, c := range calls {
		for i, n := range c.Needs {
			switch n.Reason {
			case handedOut:
				c.Needs[i] = n.onlyIf(writesRoles)
			case mayBeMissing:
				// A program that reads a kind, and does not own it, may apply only to objects that it has found.
				c.Needs[i] = n.onlyIf(slices.Contains(r.facts.owned, n.Resource) || !slices.Contains(read, n.Resource))
			}
		}
	}
	return calls
}

// HandsOut reports whether a need is only that of a role which the program creates. The verb escalate lifts it.
func (n Need) HandsOut() bool { return n.Reason == handedOut }
