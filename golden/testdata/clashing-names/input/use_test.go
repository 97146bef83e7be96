package demo

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	demov1 "example.com/demo/api/v1"
	"example.com/demo/pkg/client/clientset/versioned/fake"
	"example.com/demo/pkg/client/informers/externalversions"
	informers "example.com/demo/pkg/client/informers/externalversions/api/v1"
	listers "example.com/demo/pkg/client/listers/api/v1"
)

func TestOnlyTheClashingNamesAreLonger(t *testing.T) {
	meta := metav1.ObjectMeta{Namespace: "n", Name: "a"}
	factory := externalversions.NewSharedInformerFactory(fake.NewStrictClientset(&demov1.StoreNamespace{ObjectMeta: meta}), 0)
	all := factory.Demo().V1()
	var _ listers.StoreNamespaceLister = all.Stores().Lister().Stores("n")
	var _ informers.StoreNamespaceInformer = all.StoreNamespaces()
	var _ informers.StoreIndexKindInformer = all.StoreIndexes()
	var _ listers.StoreIndexLister = all.StoreIndexes().Lister()
	var lister listers.StoreNamespaceKindLister = all.StoreNamespaces().Lister()

	factory.Start(t.Context().Done())
	factory.WaitForCacheSync(t.Context().Done())
	if _, err := lister.StoreNamespaces("n").Get("a"); err != nil {
		t.Fatal(err)
	}
}
