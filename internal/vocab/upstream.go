package vocab

import "sigs.k8s.io/controller-tools/pkg/markers"

// Names of upstream markers that more than one stage reads.
const (
	GroupName      = "groupName"
	VersionName    = "versionName"
	GroupGoName    = "groupGoName"
	Skip           = "kubebuilder:skip"
	Genclient      = "genclient"
	ClientResource = "resourceName"

	KubebuilderResource = "kubebuilder:resource"
	StatusSubresource   = "kubebuilder:subresource:status"
	ScaleSubresource    = "kubebuilder:subresource:scale"
	PrintColumn         = "kubebuilder:printcolumn"
	StorageVersion      = "kubebuilder:storageversion"
	SkipVersion         = "kubebuilder:skipversion"
	Validation          = "kubebuilder:validation:"
	Schemaless          = Validation + "Schemaless"
	SchemaType          = Validation + "Type"
	KubebuilderRBAC     = "kubebuilder:rbac"

	ObjectGenerate     = "kubebuilder:object:generate"
	ObjectRoot         = "kubebuilder:object:root"
	DeepcopyGen        = "k8s:deepcopy-gen"
	DeepcopyInterfaces = DeepcopyGen + ":interfaces"
	DeepcopyNonpointer = DeepcopyGen + ":nonpointer-interfaces"

	ClientGen   = "k8s:client-gen"
	ListerGen   = "k8s:lister-gen"
	InformerGen = "k8s:informer-gen"
	ApplyGen    = "k8s:applyconfiguration-gen"
)

func tag(name string, targets []markers.TargetType, summary string) Spec {
	return Spec{Name: name, Targets: targets, Value: markers.RawArguments(nil), Summary: summary}
}

// codeGeneratorTags are read by code-generator's tools, which controller-tools
// has no definitions for.
var codeGeneratorTags = []Spec{
	tag(Genclient, onType, "generates the client family for this kind."),
	tag(Genclient+":nonNamespaced", onType, "makes the client cluster-scoped."),
	tag(Genclient+":noVerbs", onType, "leaves all methods out of the client."),
	tag(Genclient+":onlyVerbs", onType, "lists the client's verbs, such as =create,get."),
	tag(Genclient+":skipVerbs", onType, "lists verbs to leave out of the client, such as =watch."),
	tag(Genclient+":noStatus", onType, "leaves the status methods out of the client."),
	tag(Genclient+":readonly", onType, "keeps only Get, List and Watch."),
	tag(Genclient+":method", onType, "adds a method, such as =GetScale,verb=get,subresource=scale,result=k8s.io/api/autoscaling/v1.Scale."),
	tag(ClientResource, onType, "sets the plural in the client's URLs."),
	tag(GroupGoName, onPackage, "sets the group's name in Go, such as =CertManager."),
	tag(ClientGen, onPackage, "with =false, leaves the package out of the client family."),
	tag(ListerGen, onPackage, "with =false, generates no listers or informers for the package."),
	tag(InformerGen, onPackage, "with =false, generates no informers for the package."),
	tag(ApplyGen, onPackage, "with =false, generates no apply configurations for the package."),
	// controller-tools' definition refuses the list that deepcopy-gen takes.
	tag(DeepcopyInterfaces, onType, "adds a method such as DeepCopyObject for each interface listed, such as =k8s.io/apimachinery/pkg/runtime.Object."),
	tag(DeepcopyNonpointer, onType, "with =true, gives the methods for +k8s:deepcopy-gen:interfaces a value receiver."),
	tag("kubebuilder:ac:generate", append(onPackage, onType...), "is read by the applyconfiguration generator of controller-gen's command line."),
	tag("kubebuilder:ac:output:package", onPackage, "is read by the applyconfiguration generator of controller-gen's command line."),
}
