package needs

import (
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// readRuntime reads a call of controller-runtime, or of the helpers that crdsmith generates for it.
func (r *reading) readRuntime(c call) (isRead bool) {
	obj := c.takes("Object", "ObjectList", "ApplyConfiguration")
	switch {
	case c.isGenerated && path.Base(c.pkg) == "ctrlclient":
		r.readHelper(c)
	case c.receiver != nil && (c.pkg == runtimeClient || r.isNarrowedClient(c)) && obj != nil:
		r.readClient(c, obj)
	case c.is(controllerRuntime, "CreateOrUpdate", "CreateOrPatch"):
		r.eachObject(c.arguments[1], obj, func(o object, a access) []Need {
			if c.name == "CreateOrUpdate" {
				return []Need{r.read(o, a, "get"), must(o.Resource, "create", "update")}
			}
			return []Need{r.read(o, a, "get"), must(o.Resource, "create", "patch"), may(o.below("status"), "patch")}
		})
	case c.is(controllerRuntime+"/pkg/builder", "For", "Owns", "Watches", "WatchesMetadata") && !isWebhookBuilder(c):
		r.eachObject(nil, c.arguments[0], func(o object, _ access) []Need {
			if c.name == "Owns" {
				r.facts.owned = append(r.facts.owned, o.Resource)
			}
			return []Need{watching(o.Resource)}
		})
	case c.is(controllerRuntime, "GetInformer", "IndexField") && obj != nil:
		r.eachObject(c.receiver, obj, informerNeeds)
	case c.is(controllerRuntime+"/pkg/source", "Kind", "TypedKind"):
		r.eachObject(c.arguments[0], c.arguments[1], informerNeeds)
	case c.is(controllerRuntime, "GetInformerForKind"):
		r.doubt("the kind is a value", may(unknown, "list", "watch"))
	default:
		return false
	}
	return true
}

func isWebhookBuilder(c call) bool {
	_, name := NameOf(c.receiver.Type())
	return strings.Contains(name, "Webhook")
}

// isNarrowedClient reports whether a call is on an interface of the module's own that only a client fills.
func (r *reading) isNarrowedClient(c call) bool {
	if !c.instruction.Common().IsInvoke() || !r.isOwnType(c.receiver.Type()) || !c.signature.Variadic() {
		return false
	}
	return strings.HasPrefix(c.signature.Params().At(c.signature.Params().Len()-1).Type().String(), "[]"+runtimeClient+".")
}

func watching(resource Resource) Need {
	return must(resource, "list", "watch").because("for its informer")
}

func informerNeeds(o object, _ access) []Need { return []Need{watching(o.Resource)} }

func (r *reading) doubt(why string, needs ...Need) {
	r.Doubt = why
	r.add(needs...)
}

// eachObject adds the needs for each kind that an argument can be. client is nil for the manager's own.
func (r *reading) eachObject(client, obj ssa.Value, needsOf func(object, access) []Need) {
	sources := []source{{access: cached}}
	if client != nil {
		sources = r.sourcesOf(client)
	}
	objects := r.objectsAt(step{value: obj})
	for _, o := range objects {
		a := accessFor(sources, o.route)
		if o.Resource == unknown {
			r.Doubt = "the object's kind is not known"
		}
		isOneOfSeveral := slices.ContainsFunc(objects, func(other object) bool { return other.Resource != o.Resource })
		mayMissIt := o.isPossible || isOneOfSeveral && (r.isForOtherKinds(r.instruction, o.Resource) || r.isTurnedOff(r.instruction, o.route))
		for _, n := range needsOf(o, a) {
			r.add(n.onlyIf(a != 0 && a&elsewhere == 0 && !mayMissIt && o.Resource != unknown))
		}
	}
}

// read returns the need of a Get or a List.
func (r *reading) read(o object, a access, verb string) Need {
	isUncached := slices.Contains(r.facts.uncached, o.Resource)
	switch {
	case a&cached == 0:
	case o.isUnstructured && !r.facts.cachesUnstructured, isUncached && r.facts.managers <= 1:
		a = direct
	case o.isUnstructured || isUncached || slices.Contains(r.facts.uncached, unknown):
		a = either
	}
	n := Need{Resource: o.Resource, Uses: []string{verb, "list", "watch"}}
	switch {
	case a == cached:
		n.Verbs, n.Reason = []string{"list", "watch"}, "since a manager's client reads from a cache"
	case a == direct && !isUncached:
		n = must(o.Resource, verb)
	case a == direct:
		// A flag often decides whether the kind is cached.
		n.Verbs = []string{verb}
	default:
		n.Verbs, n.Otherwise = []string{verb}, []string{"list", "watch"}
	}
	return n
}

var clientVerbs = map[string]string{
	"Get": "get", "List": "list", "Watch": "watch", "Create": "create", "Update": "update", "Patch": "patch", "Apply": "patch",
	"Delete": "delete", "DeleteAllOf": "deletecollection",
}

func (r *reading) readClient(c call, obj ssa.Value) {
	verb, isRequest := clientVerbs[c.name]
	if !isRequest || r.passesOn(c, obj) {
		return
	}
	subresources := r.subresourcesOf(c)
	r.eachObject(c.receiver, obj, func(o object, a access) []Need {
		var needs []Need
		for _, subresource := range subresources {
			needs = append(needs, must(o.below(subresource), verb).onlyIf(len(subresources) == 1 && subresource != Any))
		}
		if r.facts.readsItsWrites && a&cached != 0 {
			needs = append(needs, may(o.Resource, "list", "watch"))
		}
		switch {
		case subresources[0] != "":
		case verb == "update":
			return append(needs, updating(o.Resource)...)
		case verb == "get" || verb == "list":
			return []Need{r.read(o, a, verb)}
		case c.name == "Apply" || c.name == "Patch" && r.isApplyPatch(c.arguments[2]):
			return append(needs, applying(o.Resource))
		}
		return needs
	})
	if slices.Contains(subresources, Any) {
		r.Doubt = "the subresource is not a constant"
	}
}

// passesOn reports whether a call only forwards an object, as when the Get method of a type that wraps a client calls
// the client's Get. The calls on the wrapping type count instead.
func (r *reading) passesOn(c call, obj ssa.Value) bool {
	fn := c.instruction.Parent()
	for fn.Parent() != nil {
		fn = fn.Parent()
	}
	isHandedIn := func(o origin) bool {
		parameter, isParameter := o.value.(*ssa.Parameter)
		return isParameter && parameter.Parent() == fn
	}
	return fn.Signature.Recv() != nil && fn.Name() == c.name && slices.ContainsFunc(r.originsOf(obj), isHandedIn)
}

// subresourcesOf returns "" for the main resource.
func (r *reading) subresourcesOf(c call) []string {
	parameters := c.signature.Params()
	if !strings.Contains(parameters.At(parameters.Len()-1).Type().String(), "SubResource") {
		return []string{""}
	}
	var all []string
	for _, o := range r.originsOf(c.receiver) {
		var named []string
		if made, isCall := r.callAt(o.value); isCall && made.name == "Status" {
			named = []string{"status"}
		} else if isCall && made.name == "SubResource" {
			named = r.textsOf(step{value: made.arguments[0]})
		}
		if named == nil {
			return []string{Any}
		}
		all = append(all, named...)
	}
	if len(all) == 0 {
		return []string{Any}
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

func (r *reading) isApplyPatch(patch ssa.Value) bool {
	return slices.ContainsFunc(r.originsOf(patch), func(o origin) bool {
		if made, isCall := r.callAt(o.value); isCall && made.name == "RawPatch" {
			return r.isApplyType(made.arguments[0])
		}
		load, isLoad := o.value.(*ssa.UnOp)
		return isLoad && load.X.Name() == "Apply"
	})
}

func (r *reading) isApplyType(patchType ssa.Value) bool {
	return slices.ContainsFunc(r.textsOf(step{value: patchType}), func(text string) bool { return strings.Contains(text, "apply-patch") })
}

const mayBeMissing = "since an apply creates an object that is missing"

func applying(resource Resource) Need { return must(resource, "create").because(mayBeMissing) }

// updating is for the few resources of which an update creates an object that is missing.
func updating(resource Resource) []Need {
	creating := []string{"leases", "endpoints", "events", "limitranges", "services", "roles", "rolebindings", "clusterroles", "clusterrolebindings"}
	if slices.Contains(creating, resource.Name) {
		return []Need{may(resource, "create")}
	}
	return nil
}
