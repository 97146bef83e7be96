package lifecycle

import (
	"fmt"
	"testing"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient"
)

func TestAnOperatorMigratesUnderItsRole(t *testing.T) {
	k := installQueues(newCluster(t))
	k.createQueues(3, "{size: 2, timeout: 1m, owner: ann}")
	must(k.send("Queue", write{version: "v1alpha1", name: "q-0", manager: "reporter", content: parse(t, "status: {size: 1}")}))(t)
	must(k.send("Queue", write{version: "v1", name: "q-0", manager: "reporter", content: parse(t, "status: {waiting: 1}")}))(t)
	k.storeV1()
	said := k.said()

	// A client that may not see every object must not get as far as trimming.
	informers := must(cache.New(k.Config, cache.Options{}))(t)
	go func() { _ = informers.Start(t.Context()) }()
	informers.WaitForCacheSync(t.Context())
	for _, narrow := range []client.Client{
		client.NewNamespacedClient(must(client.New(k.Config, client.Options{}))(t), "other"),
		must(client.New(k.Config, client.Options{Cache: &client.CacheOptions{Reader: informers, Unstructured: true}}))(t),
	} {
		testmodule.Contains(t, "the error", fmt.Sprint(ctrlclient.MigrateStoredVersion(t.Context(), narrow, k.name)), "must see every object")
	}
	equal(t, "storedVersions", k.storedVersions(), []string{"v1alpha1", "v1"})

	must(k.tool("kubectl", "apply", "-f", "../config/rbac/queue-migrator.role.yaml"))(t)
	must(k.tool("kubectl", "create", "clusterrolebinding", "operator", "--clusterrole=queue-migrator", "--user=operator"))(t)
	k.await("the role holds", func() bool {
		_, err := k.tool("kubectl", "--as=operator", "get", "queues")
		return err == nil
	})
	config := rest.CopyConfig(k.Config)
	config.Impersonate.UserName = "operator"
	check(t, ctrlclient.MigrateStoredVersion(t.Context(), must(client.New(config, client.Options{}))(t), k.name))

	equal(t, "versions in etcd", must(k.inEtcd())(t), map[string]int{"v1": 3})
	k.keepOnlyV1()
	equal(t, "the objects", k.said(), said)
	testmodule.Contains(t, "the saved values", k.list("v1")[0].GetAnnotations()[savedOfOld], "ann")
	testmodule.Contains(t, "an apply to the spec", k.conflictOn("spec: {timeoutSeconds: 5}"), `conflict with "founder"`)
	testmodule.Contains(t, "an apply to the status", k.conflictOn("status: {workers: 5, waiting: 5}"), `2 conflicts: conflicts with "reporter"`)
}
