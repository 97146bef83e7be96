package demo

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	apply "example.com/demo/pkg/client/applyconfiguration/api/v1"
	"example.com/demo/pkg/client/clientset/versioned/fake"
	"example.com/demo/pkg/client/informers/externalversions"
)

func TestApplyExtractScaleAndInform(t *testing.T) {
	for _, clientset := range []*fake.Clientset{fake.NewClientset(), fake.NewStrictClientset()} {
		widgets := clientset.DemoV1().Widgets("default")
		applied, err := widgets.Apply(t.Context(), apply.Widget("a", "default").WithSpec(apply.WidgetSpec().WithColor("red")), metav1.ApplyOptions{FieldManager: "test"})
		if err != nil {
			t.Fatal(err)
		}
		if own, err := apply.ExtractWidget(applied, "test"); err != nil || *own.Spec.Color != "red" {
			t.Errorf("ExtractWidget() = %v, %v", own, err)
		}
		if _, err := widgets.SetReplicas(t.Context(), "a", 3, metav1.PatchOptions{}); err != nil {
			t.Error(err)
		}
		factory := externalversions.NewSharedInformerFactory(clientset, 0)
		informer := factory.Demo().V1().Widgets()
		synced := informer.Informer().HasSynced
		factory.Start(t.Context().Done())
		cache.WaitForCacheSync(t.Context().Done(), synced)
		if got, err := informer.Lister().Widgets("default").Get("a"); err != nil || *got.Spec.Replicas != 3 {
			t.Errorf("the lister has %v, %v", got, err)
		}
	}
}
