// Package roles holds vet's grants and the strict client's collector to a whole kube-apiserver.
package roles

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/test/e2e/internal/apiserver"
)

func TestMain(m *testing.M) { testmodule.Main(m) }

var check = testmodule.Check

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		check(t, err)
		return value
	}
}

// cluster is a server that enforces owner references, with an administrator's client.
type cluster struct {
	*apiserver.Server
	client.Client
}

func newCluster(t *testing.T) cluster {
	if os.Getenv("KUBEBUILDER_ASSETS") == "" || testing.Short() {
		t.Skip("needs a whole kube-apiserver; set KUBEBUILDER_ASSETS")
	}
	server := must(apiserver.StartWithFlag("enable-admission-plugins", "OwnerReferencesPermissionEnforcement"))(t)
	t.Cleanup(func() { check(t, server.Stop()) })
	server.Config.QPS = -1
	return cluster{server, must(client.New(server.Config, client.Options{}))(t)}
}

func (c cluster) newNamespace(t *testing.T) string {
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "test-"}}
	check(t, c.Create(t.Context(), namespace))
	return namespace.Name
}

// start runs a program until the test ends. It gets none of the user's environment, and so knows no other cluster.
func start(t *testing.T, cmd *exec.Cmd, kubeconfig []byte) {
	path := filepath.Join(t.TempDir(), "kubeconfig")
	check(t, os.WriteFile(path, kubeconfig, 0o600))
	cmd.Args, cmd.Env = append(cmd.Args, "--kubeconfig", path), append(cmd.Env, "HOME="+t.TempDir())
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended
		_ = cmd.Wait()
	})
}

func comesTrue(t *testing.T, condition func() bool) bool {
	return nil == wait.PollUntilContextTimeout(t.Context(), 20*time.Millisecond, time.Minute, true,
		func(context.Context) (bool, error) { return condition(), nil })
}
