package cluster

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // as kubectl has it

	"github.com/crdsmith/crdsmith/internal/shipped/migrate"
)

// server implements migrate.Server with a dynamic client.
type server struct{ dynamic.Interface }

func (s server) resource(ref migrate.Ref) dynamic.ResourceInterface {
	return s.Resource(ref.Kind.GroupVersion().WithResource(ref.Plural)).Namespace(ref.Namespace)
}

func (s server) Get(ctx context.Context, ref migrate.Ref) (*unstructured.Unstructured, error) {
	return s.resource(ref).Get(ctx, ref.Name, metav1.GetOptions{})
}

func (s server) List(ctx context.Context, ref migrate.Ref, opts metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	return s.resource(ref).List(ctx, opts)
}

func (s server) Patch(ctx context.Context, ref migrate.Ref, patch migrate.Patch) (*unstructured.Unstructured, error) {
	opts := metav1.PatchOptions{FieldManager: patch.Manager}
	if patch.IsDryRun {
		opts.DryRun = []string{metav1.DryRunAll}
	}
	var subresources []string
	if patch.IsStatus {
		subresources = []string{"status"}
	}
	return s.resource(ref).Patch(ctx, ref.Name, patch.Type, patch.Body, opts, subresources...)
}
