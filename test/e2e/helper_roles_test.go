package e2e

import (
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned"
	typeddemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/clientset/versioned/typed/api/v1"
	"github.com/crdsmith/crdsmith/test/e2e/pkg/client/ctrlclient"
)

// TestEachHelperWorksUnderItsDocumentedRole holds the table under Roles in docs/reference/clients.md to the server.
func TestEachHelperWorksUnderItsDocumentedRole(t *testing.T) {
	needWholeServer(t)
	withStatus := func(w *demov1.Widget) *demov1.Widget {
		other := newWidget("other")
		other.Namespace, other.Status.Phase = w.Namespace, "New"
		return other
	}
	type widgets = typeddemov1.WidgetInterface
	for name, test := range map[string]struct {
		roles   []string
		typed   func(widgets, *demov1.Widget) error
		runtime func(client.Client, *demov1.Widget) error
	}{
		"MutateStatus": {
			[]string{"widget-reporter"},
			func(c widgets, w *demov1.Widget) error {
				return errorOf(c.MutateStatus(ctx, w.Name, addReplica, update))
			},
			func(c client.Client, w *demov1.Widget) error { return ctrlclient.MutateStatus(ctx, c, w, addReplica) },
		},
		"CreateWithStatus": {
			[]string{"widget-editor", "widget-reporter"},
			func(c widgets, w *demov1.Widget) error {
				return errorOf(c.CreateWithStatus(ctx, withStatus(w), create))
			},
			func(c client.Client, w *demov1.Widget) error {
				return ctrlclient.CreateWithStatus(ctx, c, withStatus(w))
			},
		},
		"SetReplicas": {
			[]string{"widget-scaler"},
			func(c widgets, w *demov1.Widget) error { return errorOf(c.SetReplicas(ctx, w.Name, 3, patch)) },
			func(c client.Client, w *demov1.Widget) error { return ctrlclient.SetReplicas(ctx, c, w, 3) },
		},
		"UpgradeManagedFields": {
			[]string{"widget-editor"},
			func(c widgets, w *demov1.Widget) error {
				return errorOf(c.UpgradeManagedFields(ctx, w.Name, "new", w.ManagedFields[0].Manager))
			},
			func(c client.Client, w *demov1.Widget) error {
				return ctrlclient.UpgradeManagedFields(ctx, c, w, "new", w.ManagedFields[0].Manager)
			},
		},
	} {
		var rules []rbacv1.PolicyRule
		for _, role := range test.roles {
			rules = slices.Concat(rules, generatedRules(t, role))
		}
		for _, flavour := range []string{"typed", "ctrlclient"} {
			t.Run(flavour+" "+name, func(t *testing.T) {
				widget := storedWidget(t)
				all := func() string {
					return toJSON(t, must(admin.DemoV1().Widgets(widget.Namespace).List(ctx, metav1.ListOptions{}))(t).Items)
				}
				before, config := all(), configWithRules(t, widget.Namespace, strings.ToLower(name), rules)
				if flavour == "typed" {
					check(t, test.typed(versioned.NewForConfigOrDie(config).DemoV1().Widgets(widget.Namespace), widget))
				} else {
					check(t, test.runtime(runtimeClient(t, config), widget))
				}
				equal(t, "has changed something", all() != before, true)
			})
		}
	}
}

func TestSetReplicasLeavesAnObjectThatItMayNotReadAsItWas(t *testing.T) {
	needWholeServer(t)
	widget := storedWidget(t)
	before, widgets := widget.DeepCopy(), admin.DemoV1().Widgets(widget.Namespace)
	scaler := runtimeClient(t, configWithRules(t, widget.Namespace, "scaler", generatedRules(t, "widget-scaler")))

	check(t, ctrlclient.SetReplicas(ctx, scaler, widget, 3))
	equal(t, "stored replicas", *must(widgets.Get(ctx, "w", get))(t).Spec.Replicas, 3)
	equal(t, "the caller's object", widget, before)
	refused(t, errorOf(widgets.Update(ctx, widget, update)), "409 Conflict")
}
