package needs

import "golang.org/x/tools/go/ssa"

// facts are the settings that change what a client does, wherever the program makes them.
type facts struct {
	impersonates, replacesClient, buildsCachedClient, cachesUnstructured, readsItsWrites bool
	// uncached holds the resources of DisableFor.
	uncached []Resource
	managers int
	// owned holds the resources of the builder's Owns.
	owned []Resource
}

func (r *reachable) learnFacts() {
	isSet := func(holder, field string) bool { return len(r.stores[cell{holder: holder, field: field}]) > 0 }
	r.facts.impersonates = isSet(clientGo+"/rest.Config", "Impersonate") || isSet(clientGo+"/rest.ImpersonationConfig", "UserName")
	r.facts.replacesClient = isSet(controllerRuntime+"/pkg/manager.Options", "NewClient")
	r.facts.buildsCachedClient = isSet(runtimeClient+".CacheOptions", "Reader")
	r.facts.cachesUnstructured = isSet(runtimeClient+".CacheOptions", "Unstructured")
	r.facts.readsItsWrites = isSet(runtimeClient+".CacheOptions", "EnableReadYourWritesConsistency")
	for _, list := range r.stores[cell{holder: runtimeClient + ".CacheOptions", field: "DisableFor"}] {
		for _, obj := range r.objectsAt(step{value: list, wantsElements: true}) {
			r.facts.uncached = append(r.facts.uncached, obj.Resource)
		}
	}
	for _, fn := range r.functions {
		for instruction := range instructionsOf(fn) {
			if result, isCall := instruction.(*ssa.Call); isCall {
				if c, _ := r.foreignCall(result); c.makesManager() {
					r.facts.managers++
				}
			}
		}
	}
}
