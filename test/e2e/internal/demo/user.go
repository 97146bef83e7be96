package demo

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensions "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/test/e2e/internal/operator"
)

const (
	group     = "seats.example.com"
	namespace = "default"
)

// user does what someone with kubectl would, and knows none of the operator's Go types.
type user struct {
	extensions apiextensions.Interface
	objects    dynamic.Interface
	out        io.Writer
}

func newUser(server *rest.Config, out io.Writer) (*user, error) {
	extensions, err := apiextensions.NewForConfig(server)
	if err != nil {
		return nil, err
	}
	objects, err := dynamic.NewForConfig(server)
	if err != nil {
		return nil, err
	}
	return &user{extensions: extensions, objects: objects, out: out}, nil
}

func (u *user) say(line string) {
	_, _ = fmt.Fprintln(u.out, line)
}

// installCRDs points conversion at the process, since there is no network for a Service.
func (u *user) installCRDs(ctx context.Context, dir string, process *operator.Process) error {
	crds, err := readFolder[apiextensionsv1.CustomResourceDefinition](dir)
	if err != nil {
		return err
	}
	for _, crd := range crds {
		// The folder also has admission policies, which take a whole kube-apiserver.
		if crd.Kind != "CustomResourceDefinition" {
			continue
		}
		if conversion := crd.Spec.Conversion; conversion != nil && conversion.Webhook != nil {
			conversion.Webhook.ClientConfig = &apiextensionsv1.WebhookClientConfig{
				URL:      &process.WebhookURL,
				CABundle: process.CABundle,
			}
		}
		_, err := u.extensions.ApiextensionsV1().CustomResourceDefinitions().Create(ctx, crd, metav1.CreateOptions{})
		if err != nil {
			return err
		}
		if err := retry(ctx, func() error { return u.discover(crd) }); err != nil {
			return err
		}
	}
	return nil
}

// discover fails until the server lists the CRD's resource, which the operator needs when it starts.
func (u *user) discover(crd *apiextensionsv1.CustomResourceDefinition) error {
	listed, err := u.extensions.Discovery().ServerResourcesForGroupVersion(crd.Spec.Group + "/v1")
	if err != nil {
		return err
	}
	for _, resource := range listed.APIResources {
		if resource.Name == crd.Spec.Names.Plural {
			return nil
		}
	}
	return fmt.Errorf("%s is not served", crd.Name)
}

func (u *user) applyFolder(ctx context.Context, dir string) error {
	samples, err := readFolder[unstructured.Unstructured](dir)
	if err != nil {
		return err
	}
	for _, sample := range samples {
		resource, _ := meta.UnsafeGuessKindToResource(sample.GroupVersionKind())
		objects := u.objects.Resource(resource).Namespace(namespace)
		// An apply in the older version fails until the webhook listens.
		err := retry(ctx, func() error {
			_, err := objects.Apply(ctx, sample.GetName(), sample, metav1.ApplyOptions{FieldManager: "user"})
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (u *user) scale(ctx context.Context, name string, seats int) error {
	patch := fmt.Appendf(nil, `{"spec":{"replicas":%d}}`, seats)
	resource := schema.GroupVersionResource{Group: group, Version: "v1", Resource: "reservations"}
	reservations := u.objects.Resource(resource).Namespace(namespace)
	_, err := reservations.Patch(ctx, name, types.MergePatchType, patch, metav1.PatchOptions{}, "scale")
	return err
}

// get decodes the server's answer, in the form that mediaType asks for.
func (u *user) get(ctx context.Context, version, path, mediaType string, into any) error {
	answer, err := u.extensions.Discovery().RESTClient().Get().
		AbsPath("/apis", group, version, "namespaces", namespace, path).
		SetHeader("Accept", mediaType).
		DoRaw(ctx)
	if err != nil {
		return err
	}
	return json.Unmarshal(answer, into)
}

func readFolder[T any](dir string) ([]*T, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var objects []*T
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		object := new(T)
		if err := yaml.Unmarshal(content, object); err != nil {
			return nil, fmt.Errorf("%s: %w", entry.Name(), err)
		}
		objects = append(objects, object)
	}
	return objects, nil
}

// retry calls attempt until it succeeds, and after a minute gives up with its last error.
func retry(ctx context.Context, attempt func() error) error {
	var last error
	succeeds := func(context.Context) (bool, error) {
		last = attempt()
		return last == nil, nil
	}
	err := wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, time.Minute, true, succeeds)
	if err != nil && last != nil {
		return last
	}
	return err
}
