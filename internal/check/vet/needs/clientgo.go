package needs

import (
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// request is what a method of a typed client sends.
type request struct{ subresource, verb string }

var typedMethods = map[string]request{
	"Get": {"", "get"}, "List": {"", "list"}, "Watch": {"", "watch"}, "Create": {"", "create"}, "Update": {"", "update"},
	"Patch": {"", "patch"}, "Apply": {"", "patch"}, "Delete": {"", "delete"}, "DeleteCollection": {"", "deletecollection"},
	"UpdateStatus": {"status", "update"}, "PatchStatus": {"status", "patch"}, "ApplyStatus": {"status", "patch"},
	"GetScale": {"scale", "get"}, "UpdateScale": {"scale", "update"}, "ApplyScale": {"scale", "patch"},
	"GetLogs": {"log", "get"}, "ProxyGet": {"proxy", "get"}, "Bind": {"binding", "create"}, "CreateToken": {"token", "create"},
	"Evict": {"eviction", "create"}, "EvictV1": {"eviction", "create"}, "EvictV1beta1": {"eviction", "create"},
	"UpdateApproval": {"approval", "update"}, "Finalize": {"finalize", "update"},
	"UpdateEphemeralContainers": {"ephemeralcontainers", "update"}, "UpdateResize": {"resize", "update"},
}

// readClientGo goes by the shapes of types, so that it knows every generated clientset, and narrower interfaces too.
func (r *reading) readClientGo(c call) (isRead bool) {
	switch {
	case c.is(clientGo+"/tools/cache", "NewListWatchFromClient", "NewFilteredListWatchFromClient"):
		r.doubt("the resource is a value", may(unknown, "list", "watch"))
	case c.receiver == nil:
		return false
	case c.is(clientGo+"/rest", "Get", "Post", "Put", "Patch", "Delete", "Verb"):
		r.readRawRequest(c)
	case c.name == "ForResource" && c.takes("GroupVersionResource") != nil:
		for _, resource := range r.resourcesAt(c.arguments[0]) {
			r.addThrough(c.receiver, watching(resource))
		}
	case c.name == "Informer" || c.name == "Lister":
		return r.readInformer(c)
	case c.isIn(clientGo+"/dynamic") || c.isIn(clientGo+"/metadata"):
		r.readTyped(c, r.dynamicResources(c.receiver, map[ssa.Value]bool{}))
	default:
		resource := r.resourceOfClient(c)
		return resource != unknown && r.readTyped(c, []Resource{resource})
	}
	return true
}

// addThrough adds the needs of a call on a client. They are certain only if the client is known to use the program's
// own account, and the resource is known.
func (r *reading) addThrough(client ssa.Value, needs ...Need) {
	a := accessFor(r.sourcesOf(client), route{})
	for _, n := range needs {
		isKnown := n.Group != Any && !strings.HasSuffix(n.Name, Any)
		if !isKnown {
			r.Doubt = "the resource is not a constant"
		}
		r.add(n.onlyIf(a != 0 && a&elsewhere == 0 && isKnown))
	}
}

// resourceOfClient returns unknown unless the receiver is a typed client.
func (r *reading) resourceOfClient(c call) Resource {
	takesOptions := func(signature *types.Signature) bool {
		return signature != nil && slices.ContainsFunc(slices.Collect(signature.Params().Variables()), func(parameter *types.Var) bool {
			pkg, name := NameOf(parameter.Type())
			return pkg == metaV1 && strings.HasSuffix(name, "Options")
		})
	}
	if pkg, name := NameOf(c.receiver.Type()); isWithin(pkg, clientGo) && name == "EvictionInterface" {
		return Resource{Name: "pods"}
	}
	for _, method := range []string{"Get", "List", "Create", "Update", "Patch", "UpdateStatus", c.name} {
		if result := resultOf(c.receiver.Type(), method); result != nil && takesOptions(methodOf(c.receiver.Type(), method)) {
			if resource := r.resourceOf(result); resource != unknown {
				return resource
			}
		}
	}
	return unknown
}

func (r *reading) readTyped(c call, resources []Resource) (isRead bool) {
	sent, isRequest := typedMethods[c.name]
	subresources := []string{sent.subresource}
	if isRequest && sent.subresource == "" && c.hasOptions() {
		subresources = r.textsOf(step{value: c.arguments[len(c.arguments)-1], wantsElements: true})
	}
	if subresources == nil {
		subresources = []string{Any, ""}
	}
	for _, resource := range resources {
		needs := append(helperNeeds(c.name, resource), r.rolloutNeeds(c.name, resource)...)
		if c.name == "Update" {
			needs = updating(resource)
		}
		for _, subresource := range subresources {
			if !isRequest {
				break
			}
			isCertain := len(subresources) == 1 && len(resources) == 1
			needs = append(needs, must(resource.below(subresource), sent.verb).onlyIf(isCertain))
			if patchType := c.takes("PatchType"); subresource == "" && (c.name == "Apply" || patchType != nil && r.isApplyType(patchType)) {
				needs = append(needs, applying(resource).onlyIf(isCertain))
			}
		}
		r.addThrough(c.receiver, needs...)
	}
	return len(r.Needs) > 0
}

func (r *reading) readInformer(c call) (isRead bool) {
	items, _ := resultOf(resultOf(c.receiver.Type(), "Lister"), "List").(*types.Slice)
	if items == nil || r.resourceOf(items.Elem()) == unknown {
		return false
	}
	r.addThrough(c.receiver, watching(r.resourceOf(items.Elem())))
	return true
}

// dynamicResources follows a dynamic client back to its call of Resource. A client may be made from itself, as in
// s.client = s.client.Namespace(name), so seen holds the clients that have been followed.
func (r *reading) dynamicResources(client ssa.Value, seen map[ssa.Value]bool) []Resource {
	if seen[client] {
		return nil
	}
	seen[client] = true
	var all []Resource
	for _, o := range r.originsOf(client) {
		switch made, _ := r.callAt(o.value); made.name {
		case "Namespace":
			all = append(all, r.dynamicResources(made.receiver, seen)...)
		case "Resource":
			all = append(all, r.resourcesAt(made.arguments[0])...)
		default:
			all = append(all, unknown)
		}
	}
	return all
}

func (r *reading) resourcesAt(name ssa.Value) []Resource {
	var all []Resource
	for _, stated := range r.namesAt(step{value: name}) {
		all = append(all, Resource{Group: stated["Group"], Name: stated["Resource"]})
	}
	if len(all) == 0 {
		return []Resource{unknown}
	}
	return all
}

// readRawRequest follows a chain such as Post().Resource("pods").SubResource("exec"). Its verb depends on
// what is done with the request, so it only counts as a use.
func (r *reading) readRawRequest(c call) {
	named, isForked := map[string][]string{"SubResource": {""}}, false
	for link := c.instruction.Value(); link != nil; {
		previous := link
		link = nil
		for _, user := range usersOf(previous) {
			result, isCall := user.(*ssa.Call)
			if !isCall {
				continue
			}
			if next, isForeign := r.foreignCall(result); isForeign && next.receiver == previous {
				if link = result; next.name == "Resource" || next.name == "SubResource" {
					named[next.name] = r.textsOf(step{value: next.arguments[0], wantsElements: next.name == "SubResource"})
				}
			}
		}
		// A request that is kept in a variable, or handed on, may get more elsewhere.
		if _, name := NameOf(previous.Type()); name == "Request" && len(usersOf(previous)) > 1 {
			isForked = isForked || slices.ContainsFunc(usersOf(previous), func(user ssa.Instruction) bool {
				_, isCall := user.(*ssa.Call)
				return !isCall
			})
		}
	}
	if named["Resource"] == nil || named["SubResource"] == nil || isForked {
		r.doubt("it builds a request by hand", anything...)
	}
	for _, name := range named["Resource"] {
		for _, subresource := range named["SubResource"] {
			r.add(may(Resource{Group: Any, Name: name}.below(subresource), Any))
		}
	}
}
