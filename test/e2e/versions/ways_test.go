package versions

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// rich has fields that poor lacks, with a rule of each sort.
const (
	poor = "Size int32\nstatus:\nPhase string"
	rich = `Size int32
		// +kubebuilder:validation:Enum=gold;silver
		// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="is immutable"
		Class string
		Owner string
		// +kubebuilder:default=eu
		Zone string
		status:
		Phase string
		Approved bool`
)

// inEveryArrangement returns a story for each choice of the version that has more, and of the stored one.
func inEveryArrangement(name string, play func(c client, rich, poor string)) (stories []story) {
	for _, stored := range []string{"v1", "v1alpha1"} {
		stories = append(stories,
			story{name + ", the hub has more, " + stored + " is stored", []edition{{
				v1: rich, v1alpha1: poor, storedIn: stored, play: func(c client) { play(c, "v1", "v1alpha1") },
			}}},
			story{name + ", the hub has less, " + stored + " is stored", []edition{{
				v1: poor, v1alpha1: rich, storedIn: stored, play: func(c client) { play(c, "v1alpha1", "v1") },
			}}},
		)
	}
	return stories
}

func (c client) named(name string) client {
	c.name = name
	return c
}

func TestThereIsNoWayRoundValidation(t *testing.T) {
	stories := inEveryArrangement("ways round", func(c client, rich, poor string) {
		// A create with the annotation.
		c.refused(c.create(poor, `{"spec":{},`+savedValue(rich, "spec.class", `"tin"`)+`}`), "must be one of")
		c.refused(c.create(poor, `{"spec":{},`+savedValue(rich, "status.approved", "true")+`}`), "only through /status")
		c.refused(c.create(poor, `{"spec":{},`+savedValue(rich, "spec.size", "-1")+`}`), "has that field too")
		c.refused(c.create(poor, `{"spec":{},`+saved(rich, "oops")+`}`), "is damaged")

		// An edited annotation.
		c.ok(c.create(rich, `{"spec":{"class":"gold"}}`))
		c.refused(c.patch(poor, `{`+savedValue(rich, "spec.class", `"silver"`)+`}`), "is immutable")
		forged := `{"format":2,"in":{"spec":{"in":{"class":{"value":"gold"}}},"status":{"in":{"approved":{"value":true}}}}}`
		c.refused(c.patch(poor, `{`+saved(rich, forged)+`}`), "only through /status")
		// /status takes no annotation from its request.
		c.ok(c.server.send(c.kind, c.name, write{verb: "patch", version: poor, manager: "m", isStatus: true,
			body: fromJSON(`{"status":{"phase":"Up"},` + savedValue(rich, "spec.class", `"silver"`) + `}`).(object)}))

		// An update without it.
		c.refused(c.replace(poor, `{"spec":{"size":2}}`), "would erase a value in spec.class")
		c.shows(rich, "spec", `{"class":"gold","zone":"eu"}`)
		c = c.named("approved")
		c.ok(c.create(rich, `{"spec":{}}`))
		c.ok(c.patchStatus(rich, `{"approved":true}`))
		c.refused(c.replace(poor, `{"spec":{"size":2}}`), "only through /status")
		c.shows(rich, "status", `{"approved":true}`)

		// An apply that moves.
		c = c.named("applied")
		c.ok(c.create(poor, `{}`))
		c.ok(c.apply(rich, `{"spec":{"size":1,"class":"gold"}}`))
		c.refused(c.apply(poor, `{"spec":{"size":1}}`), "would erase a value in spec.class")
	})
	const loose = "Tags []string\nEnv map[string]string\nMain *Port" + plainPort
	stories = append(stories, once("a null that Go would take", loose, "Size int32", func(c client) {
		c.refused(c.create("v1alpha1", `{"spec":{},`+savedValue("v1", "spec.tags", "[null]")+`}`), "must be of type string")
		c.refused(c.create("v1alpha1", `{"spec":{},`+savedValue("v1", "spec.env", `{"a":null}`)+`}`), "must be of type string")
		c.refused(c.create("v1alpha1", `{"spec":{},`+savedValue("v1", "spec.main", `{"name":null}`)+`}`), "is required")
	}), once("a type that decodes anything", "Extra *runtime.RawExtension", "Size int32", func(c client) {
		c.refused(c.create("v1alpha1", `{"spec":{},`+savedValue("v1", "spec.extra", "5")+`}`), "must be of type object")
		c.ok(c.create("v1alpha1", `{"spec":{},`+savedValue("v1", "spec.extra", `{"a":5}`)+`}`))
	}))
	stories = append(stories, inEveryArrangement("honest requests", func(c client, rich, poor string) {
		c.ok(c.create(rich, `{"spec":{"size":1}}`))
		c.ok(c.replace(poor, `{"spec":{"size":2}}`))
		c.ok(c.patch(rich, `{"spec":{"class":"gold"}}`))
		c.ok(c.patchStatus(rich, `{"approved":true}`))
		c.ok(c.patchStatus(poor, `{"phase":"Up"}`))
		c.ok(c.patch(poor, `{"spec":{"size":3},"metadata":{"finalizers":["example.com/hold"]}}`))
		c.ok(c.patch(poor, `{"metadata":{"finalizers":null}}`))
		c.shows(rich, "spec", `{"size":3,"class":"gold","zone":"eu"}`)
		c.shows(rich, "status", `{"phase":"Up","approved":true}`)

		// A manager moves, and gives up the field that its new version lacks.
		c = c.named("applied")
		c.ok(c.create(rich, `{"spec":{"class":"gold"}}`))
		c.ok(c.apply(rich, `{"spec":{"size":1,"owner":"ann"}}`))
		c.ok(c.apply(poor, `{"spec":{"size":2}}`))
		c.ok(c.apply(poor, `{"spec":{"size":3}}`))
		c.ok(c.apply(rich, `{"spec":{"size":4,"owner":"bob"}}`))
		c.shows(rich, "spec", `{"size":4,"class":"gold","owner":"bob","zone":"eu"}`)

		// A create from an export.
		exported := c.get(poor)
		metadata := object{"annotations": exported["metadata"].(object)["annotations"]}
		c = c.named("copy")
		c.ok(c.create(poor, toJSON(object{"spec": exported["spec"], "metadata": metadata})))
		c.shows(rich, "spec", `{"size":4,"class":"gold","owner":"bob","zone":"eu"}`)
	})...)
	eachBackend(t, func(t *testing.T, server backend) { tell(t, server, stories) })
}

// These need the whole server: its mutating webhooks, its /scale, and the user's own Go.
func TestWebhooksScaleAndFunctionsWorkWithThePolicies(t *testing.T) {
	server := newReal(t)
	const scaled = "\nstatus:\n// +crdsmith:scale:replicas\nReady int32"
	stories := append(inEveryArrangement("a mutating webhook", func(c client, rich, poor string) {
		server.mutate(c.kind, rich, `[{"op":"add","path":"/spec/owner","value":"webhook"}]`)
		c.ok(c.create(poor, `{"spec":{"size":1}}`))
		c.ok(c.patchStatus(rich, `{"approved":true}`))
		c.ok(c.patch(poor, `{"spec":{"size":2}}`))
		c.shows(rich, "spec", `{"size":2,"owner":"webhook","zone":"eu"}`)
	}),
		once("/scale",
			"// +crdsmith:scale:replicas\n// +kubebuilder:validation:Maximum=5\nReplicas *int32"+scaled,
			"// +crdsmith:scale:replicas\n// +crdsmith:conversion:as=replicas\nSize *int32"+scaled, func(c client) {
				scale := func(count int) error {
					request := server.client.Patch(types.MergePatchType).AbsPath(pathOf(c.kind, "v1alpha1", c.name, "scale"))
					return request.Body(fmt.Appendf(nil, `{"spec":{"replicas":%d}}`, count)).Do(c.Context()).Error()
				}
				c.ok(c.create("v1", `{"spec":{"replicas":1}}`))
				c.refused(scale(6), "spec.replicas of v1 must be at most 5")
				c.ok(scale(0))
				c.shows("v1", "spec", `{"replicas":0}`)
			}),
		once("a function refuses a value", "Timeout int64", "Timeout Span", func(c client) {
			c.refused(c.create("v1alpha1", `{"spec":{"timeout":"soon"}}`), "invalid duration")
		}),
		once("an annotation has a value of the wrong type", "Owner string", "Size int32", func(c client) {
			c.refused(c.create("v1alpha1", `{"spec":{},`+savedValue("v1", "spec.owner", "5")+`}`), "is damaged")
		}),
		once("a function converts the whole spec", "Pool string!\nOwner string\nSize int32", "Size int32\ntypes:"+setsThePool, func(c client) {
			c.ok(c.create("v1alpha1", `{"spec":{"size":1}}`))
			c.ok(c.replace("v1alpha1", `{"spec":{"size":2}}`))
			c.ok(c.patch("v1", `{"spec":{"pool":"spare","owner":"ann"}}`))
			c.refused(c.replace("v1alpha1", `{"spec":{"size":3}}`), "would erase values of v1")
			c.ok(c.patch("v1alpha1", `{"spec":{"size":3}}`))
			c.shows("v1", "spec", `{"size":3,"pool":"spare","owner":"ann"}`)
		}),
	)
	tell(t, server, stories)
}

const setsThePool = `
func Convert_v1alpha1_Spec_To_v1_Spec(in *Spec, out *hub.Spec, s conversion.Scope) error {
	out.Pool = "main"
	return autoConvert_v1alpha1_Spec_To_v1_Spec(in, out, s)
}`

// mutate adds a webhook that sees each write of a kind in one version, and answers with a JSON patch.
func (r *realServer) mutate(a *api, version, patch string) {
	webhook := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		var review object
		testmodule.Check(r, json.NewDecoder(request.Body).Decode(&review))
		uid := review["request"].(object)["uid"]
		review["request"], review["response"] = nil, object{"uid": uid, "allowed": true, "patchType": "JSONPatch", "patch": []byte(patch)}
		testmodule.Check(r, json.NewEncoder(w).Encode(review))
	}))
	r.Cleanup(webhook.Close)
	r.applyManifest(toJSON(object{
		"apiVersion": "admissionregistration.k8s.io/v1", "kind": "MutatingWebhookConfiguration", "metadata": object{"name": a.crdName()},
		"webhooks": []object{{
			"name": a.crdName(), "sideEffects": "None", "admissionReviewVersions": []string{"v1"}, "clientConfig": clientConfigFor(webhook),
			"rules": []object{{"apiGroups": []string{group}, "apiVersions": []string{version}, "resources": []string{a.plural()}, "operations": []string{"CREATE", "UPDATE"}}},
		}},
	}))
	r.await()
}
