package roles

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	_ "sigs.k8s.io/controller-runtime" // keeps in go.mod what the operator in testdata needs
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/yaml"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestAnOperatorNeedsExactlyWhatVetAsksFor(t *testing.T) {
	c, dir := newCluster(t), testmodule.New(t)
	testmodule.Write(t, dir, testmodule.Read(t, "testdata/operator"))
	testmodule.MustRun(t, dir, "crdsmith generate && crdsmith vet --fix && crdsmith generate && crdsmith vet --strict && go build -o operator .")
	must(envtest.InstallCRDs(c.Config, envtest.CRDInstallOptions{Paths: []string{filepath.Join(dir, "config/crd/bases")}}))(t)
	operator, grants := filepath.Join(dir, "operator"), grantsIn(t, filepath.Join(dir, "config/rbac/role.yaml"))

	isFit := t.Run("with all grants", func(t *testing.T) {
		seen := c.run(t, operator, grants)
		// These come last, and in the background.
		isDone := func() bool {
			return seen.has("reconciled") && seen.has("PUT .*/leases/") && seen.has("PATCH /api/v1/.*/events/") && seen.has("PATCH /apis/events")
		}
		if !comesTrue(t, func() bool { return isDone() || seen.has("^403") }) || seen.has("^403") {
			t.Fatal("the operator has not got through:\n", seen)
		}
	})
	if !isFit {
		return
	}
	for i, grant := range grants {
		t.Run(fmt.Sprint("without ", grant.Verbs, grant.APIGroups, grant.Resources), func(t *testing.T) {
			t.Parallel()
			seen := c.run(t, operator, slices.Delete(slices.Clone(grants), i, i+1))
			if !comesTrue(t, func() bool { return seen.has("^403") }) {
				t.Fatal("the operator gets no 403:\n", seen)
			}
		})
	}
}

// grantsIn returns a rule for each single verb and resource of a role.
func grantsIn(t *testing.T, path string) (grants []rbacv1.PolicyRule) {
	var role rbacv1.ClusterRole
	check(t, yaml.Unmarshal(must(os.ReadFile(path))(t), &role))
	for _, rule := range role.Rules {
		for _, group := range rule.APIGroups {
			for _, resource := range rule.Resources {
				for _, verb := range rule.Verbs {
					grants = append(grants, rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, Verbs: []string{verb}})
				}
			}
		}
	}
	return grants
}

// transcript holds what an operator has printed, and a line for each of its requests.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (s *transcript) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(text)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

func (s *transcript) has(pattern string) bool {
	return regexp.MustCompile("(?m)" + pattern).MatchString(s.String())
}

// run starts the operator as a new user with some grants, in a new namespace that has one widget.
func (c cluster) run(t *testing.T, operator string, grants []rbacv1.PolicyRule) *transcript {
	name := c.newNamespace(t)
	c.grant(t, name, grants)
	check(t, c.Create(t.Context(), &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "demo.example.com/v1", "kind": "Widget", "metadata": map[string]any{"namespace": name, "name": "a"},
	}}))

	seen, cmd := &transcript{}, exec.Command(operator)
	cmd.Stdout, cmd.Stderr = seen, seen
	// An informer can do without list only where the server streams lists, so a role needs that verb.
	cmd.Env = []string{"NAMESPACE=" + name, "KUBE_FEATURE_WatchListClient=false"}
	start(t, cmd, fmt.Appendf(nil, `{"current-context": "a", "contexts": [{"name": "a", "context": {"cluster": "a"}}],
		"clusters": [{"name": "a", "cluster": {"server": %q}}]}`, c.proxyFor(t, name, seen)))
	return seen
}

func (c cluster) grant(t *testing.T, user string, rules []rbacv1.PolicyRule) {
	named := metav1.ObjectMeta{Name: user}
	check(t, c.Create(t.Context(), &rbacv1.ClusterRole{ObjectMeta: named, Rules: rules}))
	check(t, c.Create(t.Context(), &rbacv1.ClusterRoleBinding{
		ObjectMeta: named, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: user}, Subjects: []rbacv1.Subject{{Kind: "User", Name: user}},
	}))
	first := rules[0]
	holds := func() bool {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User: user, ResourceAttributes: &authorizationv1.ResourceAttributes{Group: first.APIGroups[0], Resource: first.Resources[0], Verb: first.Verbs[0]},
		}}
		check(t, c.Create(t.Context(), review))
		return review.Status.Allowed
	}
	if !comesTrue(t, holds) {
		t.Fatal("the role never holds")
	}
}

// proxyFor returns the URL at which requests are a user's, and are written down with their codes.
func (c cluster) proxyFor(t *testing.T, user string, seen io.Writer) string {
	config := rest.CopyConfig(c.Config)
	config.Impersonate.UserName = user
	proxy := httputil.NewSingleHostReverseProxy(must(url.Parse(config.Host))(t))
	proxy.Transport, proxy.ErrorLog = must(rest.TransportFor(config))(t), log.New(io.Discard, "", 0)
	proxy.ModifyResponse = func(response *http.Response) error {
		_, err := fmt.Fprintln(seen, response.StatusCode, response.Request.Method, response.Request.URL.Path)
		return err
	}
	server := httptest.NewServer(proxy)
	t.Cleanup(server.Close)
	return server.URL
}
