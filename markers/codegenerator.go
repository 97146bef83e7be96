package markers

import "github.com/crdsmith/crdsmith/internal/base/markersyntax"

// code-generator's tags on kinds.
var (
	Genclient = tag(Definition{
		Name: "genclient", Targets: []Target{Type}, DeclaresAPI: true, MakesOutput: true,
		Summary: "generates the client family for this kind.",
	})
	NonNamespaced = clientTag("nonNamespaced", "makes the client cluster-scoped.")
	NoVerbs       = clientTag("noVerbs", "leaves all methods out of the client.")
	OnlyVerbs     = clientTag("onlyVerbs", "lists the client's verbs, such as =create,get.")
	SkipVerbs     = clientTag("skipVerbs", "lists verbs to leave out of the client, such as =watch.")
	NoStatus      = clientTag("noStatus", "leaves the status methods out of the client.")
	Readonly      = clientTag("readonly", "keeps only Get, List and Watch.")
	ClientMethod  = clientTag("method",
		"adds a method, such as =GetScale,verb=get,subresource=scale,result=k8s.io/api/autoscaling/v1.Scale.")
	ResourceName = tag(Definition{
		Name: "resourceName", Targets: []Target{Type}, Repeats: FirstWins,
		Summary: "sets the plural in the client's URLs.",
	})
)

// code-generator's tags on packages.
var (
	GroupGoName = tag(Definition{
		Name: "groupGoName", Targets: []Target{Package}, Repeats: FirstWins,
		Summary: "sets the group's name in Go, such as =CertManager.",
	})
	ClientGen   = optOut("client", "leaves the package out of the client family.")
	ListerGen   = optOut("lister", "generates no listers or informers for the package.")
	InformerGen = optOut("informer", "generates no informers for the package.")
	ApplyGen    = optOut("applyconfiguration", "generates no apply configurations for the package.")
)

// deepcopy-gen's tags on types.
var (
	// DeepcopyInterfaces replaces controller-tools' definition, which refuses a list.
	DeepcopyInterfaces = tag(Definition{
		Name: "k8s:deepcopy-gen:interfaces", Targets: []Target{Type}, DeclaresAPI: true,
		Summary: "adds a method such as DeepCopyObject for each interface listed, " +
			"such as =k8s.io/apimachinery/pkg/runtime.Object.",
	})
	DeepcopyNonpointer = tag(Definition{
		Name: "k8s:deepcopy-gen:nonpointer-interfaces", Targets: []Target{Type}, DeclaresAPI: true,
		Summary: "with =true, gives the methods for +k8s:deepcopy-gen:interfaces a value receiver.",
	})
)

const readByControllerGen = "is read by the applyconfiguration generator of controller-gen's command line."

// These are defined so that they are not taken for misspellings.
var (
	_ = tag(Definition{Name: "kubebuilder:ac:generate", Targets: []Target{Package, Type}, Summary: readByControllerGen})
	_ = tag(Definition{Name: "kubebuilder:ac:output:package", Targets: []Target{Package}, Summary: readByControllerGen})
)

// tag defines a marker whose text is parsed by code-generator's rules, later.
func tag(d Definition) *Definition {
	d.Value = markersyntax.Raw(nil)
	d.Category = "client"
	return define(d)
}

func clientTag(name, summary string) *Definition {
	return tag(Definition{Name: "genclient:" + name, Targets: []Target{Type}, DeclaresAPI: true, Summary: summary})
}

func optOut(tool, effect string) *Definition {
	return tag(Definition{
		Name: "k8s:" + tool + "-gen", Targets: []Target{Package}, ElsewhereOn: everywhere,
		Summary: "with =false, " + effect,
	})
}
