package fakeutil

import (
	"cmp"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// collector does the work of kube-controller-manager's garbage collector, at the end of each request.
//
// It differs in one way. The real one also deletes an object whose owner has never existed. Tests often
// seed such objects, so this one looks at an object only once one of its owners is deleted.
type collector struct {
	server  *Server
	isOn    bool
	byUID   map[types.UID]place
	deleted map[types.UID]bool
	// dependents holds the objects that name each owner.
	dependents map[types.UID]map[types.UID]bool
	// queue holds the objects that have changed, or whose owners or dependents have.
	queue []types.UID
}

// place is where an object is stored.
type place struct {
	*store
	key types.NamespacedName
}

const collectorsName = "kube-controller-manager"

// Collect turns the garbage collector on or off. Once it is on, it catches up with what was deleted before.
func (server *Server) Collect(isOn bool) {
	server.mu.Lock()
	defer server.mu.Unlock()
	server.collector.isOn = isOn
	server.collector.run()
}

func newCollector(server *Server) *collector {
	return &collector{server: server, byUID: map[types.UID]place{}, deleted: map[types.UID]bool{}, dependents: map[types.UID]map[types.UID]bool{}}
}

// note is told of each change. Either object may be nil.
func (c *collector) note(s *store, old, obj *unstructured.Unstructured) {
	uid := cmp.Or(obj, old).GetUID()
	if old != nil {
		for _, owner := range old.GetOwnerReferences() {
			delete(c.dependents[owner.UID], uid)
			c.queue = append(c.queue, owner.UID)
		}
	}
	if obj == nil {
		delete(c.byUID, uid)
		c.deleted[uid] = true
		c.queue = append(c.queue, c.dependentsOf(uid)...)
		return
	}
	c.byUID[uid] = place{s.storage, keyOf(obj)}
	delete(c.deleted, uid)
	for _, owner := range obj.GetOwnerReferences() {
		if c.dependents[owner.UID] == nil {
			c.dependents[owner.UID] = map[types.UID]bool{}
		}
		c.dependents[owner.UID][uid] = true
	}
	if obj.GetDeletionTimestamp() != nil || len(obj.GetOwnerReferences()) > 0 {
		c.queue = append(c.queue, uid)
	}
}

func (c *collector) dependentsOf(uid types.UID) []types.UID {
	return slices.Sorted(maps.Keys(c.dependents[uid]))
}

// find returns nil for an object that is not there.
func (c *collector) find(uid types.UID) *unstructured.Unstructured {
	if at, isThere := c.byUID[uid]; isThere {
		return at.objects[at.key]
	}
	return nil
}

func (c *collector) run() {
	for c.isOn && len(c.queue) > 0 {
		obj := c.find(c.queue[0])
		c.queue = c.queue[1:]
		switch {
		case obj == nil:
		case isDeleting(obj, metav1.FinalizerOrphanDependents):
			c.orphanDependents(obj)
		case isDeleting(obj, metav1.FinalizerDeleteDependents):
			c.awaitDependents(obj)
		default:
			c.checkOwners(obj)
		}
	}
}

func isDeleting(obj *unstructured.Unstructured, finalizer string) bool {
	return obj != nil && obj.GetDeletionTimestamp() != nil && slices.Contains(obj.GetFinalizers(), finalizer)
}

func (c *collector) orphanDependents(owner *unstructured.Unstructured) {
	for _, uid := range c.dependentsOf(owner.GetUID()) {
		c.dropOwners(uid, func(reference metav1.OwnerReference) bool { return reference.UID == owner.GetUID() })
	}
	c.dropFinalizer(owner.GetUID(), metav1.FinalizerOrphanDependents)
}

// awaitDependents lets an owner go once no dependent with blockOwnerDeletion is left.
func (c *collector) awaitDependents(owner *unstructured.Unstructured) {
	blocks := func(reference metav1.OwnerReference) bool {
		return reference.UID == owner.GetUID() && reference.BlockOwnerDeletion != nil && *reference.BlockOwnerDeletion
	}
	isBlocked := false
	for _, uid := range c.dependentsOf(owner.GetUID()) {
		if dependent := c.find(uid); dependent != nil {
			c.checkOwners(dependent)
		}
		if dependent := c.find(uid); dependent != nil && slices.ContainsFunc(dependent.GetOwnerReferences(), blocks) {
			isBlocked = true
		}
	}
	if !isBlocked {
		c.dropFinalizer(owner.GetUID(), metav1.FinalizerDeleteDependents)
	}
}

// checkOwners deletes an object whose owners are all gone or waiting for it. If one stays, the object forgets the others.
func (c *collector) checkOwners(obj *unstructured.Unstructured) {
	isWaiting := func(reference metav1.OwnerReference) bool {
		return isDeleting(c.find(reference.UID), metav1.FinalizerDeleteDependents)
	}
	hasLeft := func(reference metav1.OwnerReference) bool { return c.deleted[reference.UID] || isWaiting(reference) }
	owners, uid := obj.GetOwnerReferences(), obj.GetUID()
	if obj.GetDeletionTimestamp() != nil || !slices.ContainsFunc(owners, hasLeft) {
		return
	}
	isGone := func(reference metav1.OwnerReference) bool {
		return hasLeft(reference) || c.find(reference.UID) == nil && c.server.serves(schema.FromAPIVersionAndKind(reference.APIVersion, reference.Kind))
	}
	if slices.ContainsFunc(owners, func(reference metav1.OwnerReference) bool { return !isGone(reference) }) {
		c.dropOwners(uid, isGone)
		return
	}

	policy := metav1.DeletePropagationBackground
	switch finalizers := obj.GetFinalizers(); {
	case slices.ContainsFunc(owners, isWaiting) && len(c.dependents[uid]) > 0:
		policy = metav1.DeletePropagationForeground
		c.breakCycle(uid)
	case slices.Contains(finalizers, metav1.FinalizerOrphanDependents):
		policy = metav1.DeletePropagationOrphan
	case slices.Contains(finalizers, metav1.FinalizerDeleteDependents):
		policy = metav1.DeletePropagationForeground
	}
	// The object is there, and the options are valid.
	_ = c.byUID[uid].delete(obj.GetNamespace(), obj.GetName(), metav1.DeleteOptions{PropagationPolicy: &policy})
}

// breakCycle stops an object from blocking its owners if one of its own dependents is waiting already.
func (c *collector) breakCycle(uid types.UID) {
	isWaiting := func(dependent types.UID) bool { return isDeleting(c.find(dependent), metav1.FinalizerDeleteDependents) }
	if !slices.ContainsFunc(c.dependentsOf(uid), isWaiting) {
		return
	}
	c.edit(uid, func(obj *unstructured.Unstructured) {
		owners := obj.GetOwnerReferences()
		for i := range owners {
			if owners[i].BlockOwnerDeletion != nil {
				owners[i].BlockOwnerDeletion = new(bool)
			}
		}
		obj.SetOwnerReferences(owners)
	})
}

func (c *collector) dropOwners(uid types.UID, isDropped func(metav1.OwnerReference) bool) {
	c.edit(uid, func(obj *unstructured.Unstructured) {
		obj.SetOwnerReferences(slices.DeleteFunc(obj.GetOwnerReferences(), isDropped))
	})
}

func (c *collector) dropFinalizer(uid types.UID, dropped string) {
	c.edit(uid, func(obj *unstructured.Unstructured) {
		obj.SetFinalizers(slices.DeleteFunc(obj.GetFinalizers(), func(finalizer string) bool { return finalizer == dropped }))
	})
}

// edit changes an object's metadata, if it is still there.
func (c *collector) edit(uid types.UID, change func(*unstructured.Unstructured)) {
	old := c.find(uid)
	if old == nil {
		return
	}
	s, obj := c.byUID[uid].store, old.DeepCopy()
	change(obj)
	if obj.GetDeletionTimestamp() != nil && len(obj.GetFinalizers()) == 0 {
		s.remove(keyOf(obj))
		return
	}
	_ = tidyMetadata(obj) // it was stored
	if tracked, err := s.track(old, obj, "", collectorsName); err == nil {
		obj = tracked
	}
	s.put(record{obj: obj})
}
