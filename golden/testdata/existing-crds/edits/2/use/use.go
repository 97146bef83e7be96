package use
import ("context"; api "example.com/demo/api/v1"; typed "example.com/demo/pkg/client/clientset/versioned/typed/api/v1"; meta "k8s.io/apimachinery/pkg/apis/meta/v1")
func Use(c typed.WidgetInterface, w *api.Widget) {
w.Status.Phase = "Ready"
c.Update(context.TODO(), w, meta.UpdateOptions{})
}
