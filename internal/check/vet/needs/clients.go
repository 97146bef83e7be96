package needs

import (
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"
)

// access is how a client reaches a server.
type access int

const (
	// cached is a manager's client, and direct one without a cache. Both use the program's own account.
	cached access = 1 << iota
	direct
	// elsewhere may be another cluster, or another account.
	elsewhere

	either = cached | direct
)

// source is one thing that a client can be.
type source struct {
	access
	route
}

// accessFor joins the access of the sources whose route fits the route of an object.
func accessFor(sources []source, of route) (joined access) {
	for _, s := range sources {
		if s.fits(of) {
			joined |= s.access
		}
	}
	return joined
}

// sourcesOf follows a client, a recorder or a rest.Config back to where it was made.
func (r *reachable) sourcesOf(client ssa.Value) []source {
	return r.sourcesAt(step{value: client}, map[step]bool{})
}

func (r *reachable) sourcesAt(start step, isSeen map[step]bool) []source {
	if start.value == nil || isSeen[start] {
		return nil
	}
	isSeen[start] = true
	var all []source
	isWrapped := func(value ssa.Value) bool { return r.isOwnType(value.Type()) && !types.IsInterface(value.Type()) }
	for _, o := range r.trace(start, isWrapped) {
		// of returns the sources of a value that this client is made from. Unless becomes is 0, it replaces their access to
		// the program's own cluster: GetAPIReader, for example, turns a manager's access into direct.
		of := func(value ssa.Value, becomes access) []source {
			inner := r.sourcesAt(step{value: value, route: o.route}, isSeen)
			for i := range inner {
				if becomes != 0 && inner[i].access&either != 0 {
					inner[i].access = inner[i].access&elsewhere | becomes
				}
			}
			return inner
		}
		if isWrapped(o.value) {
			all = append(all, r.sourcesInside(o, of)...)
		} else if c, isCall := r.callAt(o.value); isCall {
			all = append(all, r.sourcesOfResult(c, o.route, of)...)
		} else {
			all = append(all, source{assumedAccess(o.value), o.route})
		}
	}
	return all
}

// assumedAccess is for a value that nothing in sight has made. A client that the caller provides is a manager's by convention.
func assumedAccess(value ssa.Value) access {
	if _, isLiteral := value.(*ssa.Alloc); isLiteral {
		return elsewhere
	}
	if pkg, name := NameOf(value.Type()); pkg == runtimeClient && name == "Client" {
		return cached
	}
	return either
}

// sourcesInside is for one of the module's own types that wraps a client.
func (r *reachable) sourcesInside(o origin, of func(ssa.Value, access) []source) []source {
	holder := namedOf(o.value.Type())
	fields, _ := holder.Underlying().(*types.Struct)
	becomes := access(0)
	for method := range holder.Methods() {
		if method.Name() == "Get" || method.Name() == "List" {
			becomes = either
		}
	}
	var all []source
	for i := 0; fields != nil && i < fields.NumFields(); i++ {
		if isClient(fields.Field(i).Type()) {
			for _, stored := range r.stores[fieldCell(holder, i)] {
				all = append(all, of(stored, becomes)...)
			}
		}
	}
	if len(all) == 0 {
		return []source{{elsewhere, o.route}}
	}
	return all
}

func (r *reachable) sourcesOfResult(c call, via route, of func(ssa.Value, access) []source) []source {
	is := func(a access) []source { return []source{{a, via}} }
	config := c.takes("Config")
	isLibrary := c.isIn(controllerRuntime) || c.isIn(clientGo) || c.isGenerated
	switch {
	case isRedirected(c.instruction.Value()), c.is(clientGo, "BuildConfigFromFlags") && slices.ContainsFunc(r.textsOf(step{value: c.arguments[1]}), filepath.IsAbs):
		return is(elsewhere)
	case strings.HasPrefix(c.name, "GetConfig") && c.receiver == nil, c.is(clientGo, "InClusterConfig", "BuildConfigFromFlags"):
		return is(direct)
	case c.is(clientGo, "CopyConfig") && r.facts.impersonates:
		return is(elsewhere)
	case c.makesManager(), c.is(clientGo, "NewRecorder"):
		return is(either)
	case c.is(controllerRuntime, "GetClient") && r.facts.replacesClient:
		return of(c.receiver, either)
	case c.is(controllerRuntime, "GetClient", "GetCache"):
		return of(c.receiver, cached)
	case c.is(controllerRuntime, "GetAPIReader", "GetConfig"):
		return of(c.receiver, direct)
	case c.is(controllerRuntime+"/pkg/cache", "New"):
		return of(config, cached)
	case c.is(runtimeClient, "New", "NewWithWatch") && r.facts.buildsCachedClient:
		return of(config, either)
	case config != nil && (isLibrary || strings.HasPrefix(c.name, "NewForConfig")):
		return of(config, direct)
	case c.receiver != nil && (isLibrary || isClient(c.receiver.Type()) || isClient(c.instruction.Value().Type())):
		return of(c.receiver, 0)
	case isLibrary && len(c.arguments) > 0 && isClient(c.arguments[0].Type()):
		return of(c.arguments[0], 0)
	}
	return is(elsewhere)
}

// isRedirected reports whether the function that gets a rest.Config gives it another server or account.
func isRedirected(config ssa.Value) bool {
	return slices.ContainsFunc(usersOf(config), func(user ssa.Instruction) bool {
		switch user := user.(type) {
		case *ssa.Extract:
			return isRedirected(user)
		case *ssa.FieldAddr:
			written := fieldCell(config.Type(), user.Field)
			return written.holder == clientGo+"/rest.Config" && len(storedAt(user)) > 0 &&
				slices.Contains([]string{"Host", "BearerToken", "BearerTokenFile", "Impersonate"}, written.field)
		}
		return false
	})
}

// clientMethods each mark a type that can talk to a server: controller-runtime's clients and managers, clientsets and typed clients.
var clientMethods = []string{"GetClient", "SubResource", "DeleteAllOf", "Discovery", "RESTClient", "DeleteCollection", "GetInformer"}

func isClient(t types.Type) bool {
	switch pkg, name := NameOf(t); {
	case pkg == runtimeClient && (name == "Reader" || name == "SubResourceWriter"):
		return true
	case pkg == clientGo+"/rest" && (name == "Config" || name == "Interface"), isWithin(pkg, clientGo+"/dynamic"):
		return true
	}
	return slices.ContainsFunc(clientMethods, func(name string) bool { return methodOf(t, name) != nil })
}
