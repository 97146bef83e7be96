package lifecycle

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	reviewv1 "k8s.io/api/admission/v1"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

const savedOfOld = "conversion.demo.example.com/v1alpha1"

func (k kind) storedVersions() []string { return k.crd().Status.StoredVersions }

func TestNothingIsWrittenUnasked(t *testing.T) {
	k := installQueues(newCluster(t))
	k.createQueues(2, "{size: 2, owner: ann}")
	k.storeV1()
	before := k.resourceVersions()

	k.crdsmith(k.home, "migrate --dry-run --drop-saved "+k.name, 0, "2 seen, 2 with managedFields to move", "nothing has changed")
	k.crdsmith(k.home, "migrate "+k.name, 2, "context envtest, server "+strings.TrimSuffix(k.Config.Host, "/"), "nothing was written")
	k.crdsmith(k.home, "migrate --yes "+k.name+" queues.other.example.com", 2, "has no CRD queues.other.example.com")
	k.crdsmith(".", "preflight --crds "+queuesStem+".yaml", 0, "storedVersions still lists v1alpha1")
	equal(t, "resource versions", k.resourceVersions(), before)

	asked := k.command(k.home, "migrate "+k.name)
	asked.Stdin = strings.NewReader("y\n")
	must(asked.CombinedOutput())(t)
	equal(t, "storedVersions", k.storedVersions(), []string{"v1"})

	done := k.resourceVersions()
	k.crdsmith(k.home, "migrate --yes "+k.name, 0, "2 seen, 0 with managedFields moved")
	equal(t, "resource versions after a second run", k.resourceVersions(), done)
}

func TestSavedValuesGoOnlyWhenAsked(t *testing.T) {
	k := installQueues(newCluster(t))
	k.createQueues(1, "{timeout: 2m, retries: 3, owner: ann}")
	must(k.tool("kubectl", "apply", "-f", queuesStem+".policy.yaml"))(t)
	k.storeV1()
	removeAs := func(user, manager string) error {
		_, err := k.tool("kubectl", "--as="+user, "--field-manager="+manager, "--dry-run=server",
			"annotate", "queues.v1.demo.example.com", "q-0", savedOfOld+"-")
		return err
	}
	k.allow("editor", "--verb=get,patch", "--resource=queues")
	k.await("the policy protects the value", func() bool { return strings.Contains(fmt.Sprint(removeAs("editor", "m")), "would erase a value") })
	testmodule.Contains(t, "the answer to an editor under the migration's name", fmt.Sprint(removeAs("editor", "crdsmith-migrate")), "would erase a value")

	k.crdsmith(k.home, "migrate --yes "+k.name, 0, "no place for .spec.owner of v1alpha1, whose value stays in an annotation of default/q-0")
	equal(t, "the spec of v1alpha1", k.list("v1alpha1")[0].Object["spec"], any(object{"size": int64(1), "timeout": "2m", "retries": int64(3), "owner": "ann"}))

	said := k.said()
	k.crdsmith(k.home, "migrate --yes --drop-saved "+k.name, 0, "whose value the migration drops from default/q-0")
	equal(t, "annotations", k.list("v1")[0].GetAnnotations(), nil)
	equal(t, "the object", k.said(), said)

	k.keepOnlyV1()
	for _, field := range []string{"timeoutSeconds: 5", "retry: {limit: 5}", "workers: 5"} {
		testmodule.Contains(t, "the answer to "+field, k.conflictOn("spec: {"+field+"}"), `conflict with "founder"`)
	}
}

func (k kind) allow(user string, rule ...string) {
	must(k.tool("kubectl", append([]string{"create", "clusterrole", user}, rule...)...))(k)
	must(k.tool("kubectl", "create", "clusterrolebinding", user, "--clusterrole="+user, "--user="+user))(k)
}

func TestWithoutAWebhookAValueIsNotPrunedUnasked(t *testing.T) {
	k := installQueues(newCluster(t))
	k.change(func(crd *apiextensionsv1.CustomResourceDefinition) {
		crd.Spec.Conversion = nil
		// With its default, every object would have a field that v1 lacks.
		for _, v := range crd.Spec.Versions {
			delete(v.Schema.OpenAPIV3Schema.Properties["spec"].Properties, "size")
		}
	})
	k.createQueues(2, "{lanes: [{name: a, weight: 1}]}")
	must(k.send("Queue", write{version: "v1alpha1", name: "q-1", manager: "m", content: parse(t, "spec: {owner: ann}")}))(t)
	k.storeV1()

	k.crdsmith(k.home, "migrate --yes "+k.name, 1, ".spec.owner of v1alpha1, so a write would remove its value from default/q-1")
	equal(t, "versions in etcd", must(k.inEtcd())(t), map[string]int{"v1": 1, "v1alpha1": 1})
	equal(t, "storedVersions", k.storedVersions(), []string{"v1alpha1", "v1"})

	k.crdsmith(k.home, "migrate --yes --drop-saved "+k.name, 0, "whose value the migration drops from default/q-1")
	equal(t, "versions in etcd", must(k.inEtcd())(t), map[string]int{"v1": 2})
	equal(t, "the generation of an object that has gained a default", k.list("v1")[0].GetGeneration(), 1)
	testmodule.Contains(t, "an apply", k.conflictOn("spec: {lanes: [{name: a, weight: 5}]}"), `conflict with "founder"`)
}

func TestAnObjectThatDoesNotFitTheStoredVersionKeepsItsOwners(t *testing.T) {
	k := installQueues(newCluster(t))
	k.change(func(crd *apiextensionsv1.CustomResourceDefinition) {
		crd.Spec.Conversion, crd.Spec.Versions[0].Schema = nil, crd.Spec.Versions[1].Schema.DeepCopy()
		crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"].Properties["owner"] = apiextensionsv1.JSONSchemaProps{Type: "integer"}
	})
	k.createQueues(1, "{owner: ann}")
	k.storeV1()
	k.crdsmith(k.home, "migrate --yes "+k.name, 1, "a write would erase all managedFields")
	equal(t, "entries", len(k.list("v1")[0].GetManagedFields()), 1)
}

func TestARepairWithoutTypesSaysWhatItCannotKnow(t *testing.T) {
	k := installQueues(newCluster(t))
	k.createQueues(1, "{size: 2, lanes: [{name: a, weight: 1}]}")
	k.storeV1()
	k.removeOldVersionByHand()
	const weight = "spec: {lanes: [{name: a, weight: 5}]}"
	testmodule.Contains(t, "an apply before the repair", k.conflictOn(weight), "invalid group/version")

	k.crdsmith(k.home, "migrate --yes "+k.name, 0, "v1alpha1 is gone, and nothing says where its field .spec.size is now")
	testmodule.Contains(t, "an apply after the repair", k.conflictOn(weight), `conflict with "founder"`)
}

func TestAnObjectThatAWebhookRefusesOrChangesIsLeftAlone(t *testing.T) {
	k := installQueues(newCluster(t))
	k.createQueues(3, "{size: 2}")
	k.storeV1()
	var isActive atomic.Bool
	isActive.Store(true)
	k.mutateQueues(func(name string, response *reviewv1.AdmissionResponse) {
		switch {
		case !isActive.Load():
		case name == "q-0":
			response.Allowed, response.Result = false, &metav1.Status{Code: http.StatusForbidden, Message: "it is frozen"}
		case name == "q-1":
			response.Patch, response.PatchType = []byte(`[{"op":"replace","path":"/spec/workers","value":7}]`), new(reviewv1.PatchTypeJSONPatch)
		}
	})
	k.await("the webhook is called", func() bool {
		_, err := k.in("v1").Patch(t.Context(), "q-0", types.MergePatchType, []byte("{}"), metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}})
		return err != nil
	})

	said := k.said()
	k.crdsmith(k.home, "migrate --yes "+k.name, 1, "cannot write default/q-0: admission webhook", "it is frozen",
		"cannot write default/q-1: a write would change the spec", "2 not migrated; storedVersions still lists v1alpha1, v1")
	equal(t, "the objects", k.said(), said)
	equal(t, "storedVersions", k.storedVersions(), []string{"v1alpha1", "v1"})

	isActive.Store(false)
	k.crdsmith(k.home, "migrate --yes "+k.name, 0, "storedVersions is v1")
}

func (k kind) mutateQueues(decide func(name string, response *reviewv1.AdmissionResponse)) {
	url, authority := k.serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review reviewv1.AdmissionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		review.Response = &reviewv1.AdmissionResponse{UID: review.Request.UID, Allowed: true}
		decide(review.Request.Name, review.Response)
		_ = json.NewEncoder(w).Encode(review)
	}))
	hooks := kubernetes.NewForConfigOrDie(k.Config).AdmissionregistrationV1().MutatingWebhookConfigurations()
	must(hooks.Create(k.Context(), &admissionv1.MutatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: "queues"},
		Webhooks: []admissionv1.MutatingWebhook{{
			Name: "queues.demo.example.com", ClientConfig: admissionv1.WebhookClientConfig{URL: &url, CABundle: authority}, Rules: rulesForQueues(),
			SideEffects: new(admissionv1.SideEffectClassNone), AdmissionReviewVersions: []string{"v1"},
		}},
	}, metav1.CreateOptions{}))(k)
}

func TestAMissingPermissionIsOneError(t *testing.T) {
	k := installQueues(newCluster(t))
	k.createQueues(3, "{size: 2}")
	k.storeV1()
	k.allow("reader", "--verb=get,list", "--resource=queues,customresourcedefinitions")
	for user, commands := range map[string][]string{
		"nobody": {"preflight --crds " + queuesStem + ".yaml", "migrate --yes " + k.name},
		"reader": {"migrate --yes " + k.name, "migrate --dry-run " + k.name},
	} {
		config := must(clientcmd.Load(k.Kubeconfig))(t)
		config.AuthInfos[config.Contexts[config.CurrentContext].AuthInfo].Impersonate = user
		check(t, clientcmd.WriteToFile(*config, k.kubeconfig+user))
		for _, command := range commands {
			output := k.crdsmith(".", command+" --kubeconfig "+k.kubeconfig+user, 2, "use a context with the permissions")
			equal(t, "errors of "+command, strings.Count(output, "is forbidden"), 1)
		}
	}
	k.crdsmith(".", "preflight --crds ../config/crd/bases --kubeconfig "+k.kubeconfig+"reader", 0, "objects: 3 checked")
}

func TestAnUnreachableServerIsOneError(t *testing.T) {
	c := newCluster(t)
	check(t, c.Stop())
	for _, command := range []string{"migrate --yes queues.demo.example.com", "preflight --crds " + queuesStem + ".yaml"} {
		equal(t, "lines of "+command, strings.Count(c.crdsmith(".", command, 2, "cannot reach the server"), "\n"), 1)
	}
}
