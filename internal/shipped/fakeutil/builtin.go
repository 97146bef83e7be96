package fakeutil

import (
	"encoding/base64"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/managedfields"
)

// BuiltIn is what a fake knows of one of Kubernetes' own kinds.
//
// Such a kind follows the rules that all resources share. It gets none of its defaults, its own
// validation or its controller. Its Go type takes the place of a CRD's schema.
type BuiltIn struct {
	New   func() runtime.Object
	Types managedfields.TypeConverter
}

var (
	secrets     = schema.GroupKind{Kind: "Secret"}
	deployments = schema.GroupKind{Group: "apps", Kind: "Deployment"}

	// generationIn holds the groups whose kinds count their generations, and a few single kinds.
	generationIn = map[string]bool{
		"apps": true, "batch": true, "policy": true, "networking.k8s.io": true, "discovery.k8s.io": true,
		"admissionregistration.k8s.io": true, "flowcontrol.apiserver.k8s.io": true, "scheduling.k8s.io": true,
		"Pod": true, "PodTemplate": true, "ReplicationController": true, "ControllerRevision.apps": false,
	}
	// needsVersion holds the groups in which an update must name the resourceVersion, as with a CRD.
	needsVersion = map[string]bool{"coordination.k8s.io": true, "policy": true, "admissionregistration.k8s.io": true}
)

func (r Resource) countsGenerations() bool {
	counts, isListed := generationIn[r.Kind.GroupKind().String()]
	return r.BuiltIn == nil || counts || !isListed && generationIn[r.Kind.Group]
}

func (r Resource) takesUpdateWithoutVersion() bool {
	return r.BuiltIn != nil && !needsVersion[r.Kind.Group]
}

// orphansByDefault reports whether a delete without a policy leaves the object's dependents.
func (r Resource) orphansByDefault() bool {
	name := r.Kind.GroupKind().String()
	return r.BuiltIn != nil && (name == "Job.batch" || name == "ReplicationController")
}

// isCreatedWithStatus is true of a Node, which a kubelet registers whole.
func (r Resource) isCreatedWithStatus() bool { return r.BuiltIn != nil && r.Kind.Kind == "Node" }

// annotationsCount reports whether a change of annotations raises the generation.
func (r Resource) annotationsCount() bool {
	return r.BuiltIn != nil && r.Kind.GroupKind() == deployments
}

// statusCarriesMetadata reports whether a write to /status also stores annotations, finalizers and owners.
func (r Resource) statusCarriesMetadata() bool {
	return r.BuiltIn != nil && r.Kind.GroupKind() == deployments
}

// nameRule lets the names of roles, events and the like have colons.
func (r Resource) nameRule() validation.ValidateNameFunc {
	isFree := r.Kind.Kind == "Event" || strings.HasPrefix(r.Kind.Group, "rbac.") || strings.HasPrefix(r.Kind.Group, "certificates.")
	if r.BuiltIn != nil && isFree {
		return func(string, bool) []string { return nil }
	}
	return validation.NameIsDNSSubdomain
}

// conformToGo takes an object through its Go type, as the server does. One that does not fit is left for checkType.
func (s *store) conformToGo(obj *unstructured.Unstructured) (found flaws) {
	for _, err := range unknownTo(s.BuiltIn.New(), withoutMetadata(obj)) {
		_, path, _ := strings.Cut(err.Error(), `"`)
		found.unknownFields = append(found.unknownFields, "."+strings.TrimSuffix(path, `"`))
	}
	if s.Kind.GroupKind() == secrets {
		foldStringData(obj.Object)
	}
	typed := s.BuiltIn.New()
	if fromContent(obj.Object, &typed) != nil {
		return found
	}
	if content, err := toContent(typed); err == nil {
		obj.Object = content.Object
	}
	return found
}

func foldStringData(secret map[string]any) {
	texts, hasTexts, err := unstructured.NestedStringMap(secret, "stringData")
	if !hasTexts || err != nil {
		return
	}
	data := map[string]any{}
	if given, isMap := secret["data"].(map[string]any); isMap {
		maps.Copy(data, given)
	}
	for key, text := range texts {
		data[key] = base64.StdEncoding.EncodeToString([]byte(text))
	}
	secret["data"] = data
	delete(secret, "stringData")
}
