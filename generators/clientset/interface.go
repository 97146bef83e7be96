package clientset

import (
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/crdsmith/crdsmith/internal/emit/clientcode"
)

var methodDocs = map[string]string{
	"UpdateStatus": `UpdateStatus writes the object's status, and nothing else of it.`,
	"PatchStatus":  `PatchStatus patches the status subresource.`,
	"CreateWithStatus": `CreateWithStatus creates the object and then writes its status, which Create
drops. If only the second step fails, it returns the created object with the error.`,
	"MutateStatus": `MutateStatus reads the object, lets mutate change its status, and writes that
if it changed. After a conflict it starts again, so mutate may run more than once.
A change that is acknowledged is stored exactly once, also if a connection breaks.`,
	"GetScale":    `GetScale reads the scale subresource.`,
	"UpdateScale": `UpdateScale writes the scale subresource, unconditionally if scale has no resourceVersion.`,
	"SetReplicas": `SetReplicas sets the desired replicas with one patch, which cannot conflict.`,
	"UpgradeManagedFields": `UpgradeManagedFields hands the fields that previousManagers wrote with Create,
Update or Patch, status included, to fieldManager, so that its Apply can remove
them. With no previousManagers, it takes fieldManager's own. Without a field
manager in its options, a client writes under the name of its binary.

The next Apply must include the labels, annotations and finalizers that those
managers set, or it removes them.`,
}

func (f kindFile) interfaceType() {
	k := f.Kind
	name := k.Name + "Interface"
	getter := jen.Id(k.Plural).Params(clientcode.NamespaceParam(k)).Id(name)
	f.Decl(fmt.Sprintf("%sGetter is implemented by the client of the group that has %s.", k.Plural, k.Name)).
		Type().Id(k.Plural + "Getter").Interface(getter)
	f.Decl(fmt.Sprintf("%s reads and writes %s resources.", name, k.Name)).
		Type().Id(name).InterfaceFunc(f.interfaceMethods)
}

func (f kindFile) interfaceMethods(g *jen.Group) {
	for _, m := range f.Methods {
		for line := range strings.Lines(methodDocs[m.Name]) {
			g.Comment(strings.TrimSpace("// " + line))
		}
		if m.Name == "UpdateStatus" && f.Kind.Rollout {
			g.Comment("It works whether or not the cluster has the status subresource yet.")
		}
		g.Add(f.Signature(m))
	}
	g.Id(f.Kind.Name + "Expansion")
}
