package e2e

import (
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	demov1 "github.com/crdsmith/crdsmith/test/e2e/api/v1"
	applydemov1 "github.com/crdsmith/crdsmith/test/e2e/pkg/client/applyconfiguration/api/v1"
)

// These show the harm of what vet reports.

func TestApplyToTheMainResourceDropsStatus(t *testing.T) {
	namespace := newNamespace(t)
	config := applydemov1.Widget("w", namespace).
		WithSpec(applydemov1.WidgetSpec().WithReplicas(1)).
		WithStatus(applydemov1.WidgetStatus().WithPhase("Ready"))
	widgets := admin.DemoV1().Widgets(namespace)
	equal(t, "phase after Apply", must(widgets.Apply(ctx, config, as("m")))(t).Status.Phase, "")
	equal(t, "phase after ApplyStatus", must(widgets.ApplyStatus(ctx, config, as("m")))(t).Status.Phase, "Ready")
}

func TestUpdateOverwritesTheStatusThatWasToBeWritten(t *testing.T) {
	widgets := admin.DemoV1().Widgets(newNamespace(t))
	widget := must(widgets.Create(ctx, newWidget("w"), create))(t)
	status := &widget.Status
	status.Phase = "Ready"

	widget = must(widgets.Update(ctx, widget, update))(t)
	equal(t, "status after Update", widget.Status, demov1.WidgetStatus{})
	widget = must(widgets.UpdateStatus(ctx, widget, update))(t)
	equal(t, "status after UpdateStatus", widget.Status, demov1.WidgetStatus{})
}

func TestControllerRuntimeOverwritesStatusInPlace(t *testing.T) {
	c := runtimeClient(t, server.Config)
	widget := newWidget("w")
	widget.Namespace = newNamespace(t)

	widget.Status.Phase = "Ready"
	check(t, c.Create(ctx, widget))
	equal(t, "phase after Create", widget.Status.Phase, "")

	widget.Status.Phase = "Stored"
	check(t, c.Status().Update(ctx, widget))
	widget.Status.Phase = "Ready"
	check(t, c.Update(ctx, widget))
	equal(t, "phase after Update", widget.Status.Phase, "Stored")

	config := applydemov1.Widget("w", widget.Namespace).WithStatus(applydemov1.WidgetStatus().WithPhase("Ready"))
	check(t, c.Apply(ctx, config, client.FieldOwner("m")))
	equal(t, "phase after Apply", *config.Status.Phase, "Stored")
}
