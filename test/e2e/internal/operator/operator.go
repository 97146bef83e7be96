// Package operator builds the program in examples/, and runs it as a process of its own.
package operator

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"
)

const loopback = "127.0.0.1"

// Process is a running operator.
type Process struct {
	// WebhookURL is where it converts, and CABundle is what to trust there.
	WebhookURL string
	CABundle   []byte
	Port       int

	dir string
	cmd *exec.Cmd
	log bytes.Buffer
}

// Prepare builds the operator in source. It also settles the webhook's address, which the CRDs need before the
// operator can start. Call Stop when done, even without Start. The certificate is also for the names of some Services.
func Prepare(ctx context.Context, source string, services ...string) (*Process, error) {
	port, err := freePort()
	if err != nil {
		return nil, err
	}
	certificate, key, err := certutil.GenerateSelfSignedCertKey(loopback, nil, services)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "operator")
	if err != nil {
		return nil, err
	}
	p := &Process{
		WebhookURL: fmt.Sprintf("https://%s:%d/convert", loopback, port),
		CABundle:   certificate,
		dir:        dir,
		Port:       port,
	}
	err = errors.Join(
		os.WriteFile(filepath.Join(dir, "tls.crt"), certificate, 0o600),
		os.WriteFile(filepath.Join(dir, "tls.key"), key, 0o600),
		p.build(ctx, source),
	)
	if err != nil {
		return nil, errors.Join(err, p.Stop())
	}
	return p, nil
}

func (p *Process) build(ctx context.Context, source string) error {
	build := exec.CommandContext(ctx, "go", "build", "-C", source, "-o", filepath.Join(p.dir, "operator"), ".")
	// An interrupted build leaves its work folder behind, so that goes where Stop removes it.
	build.Env = append(os.Environ(), "GOTMPDIR="+p.dir)
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the operator: %w\n%s", err, output)
	}
	return nil
}

// Start runs the operator against a server. The flags that keep it on loopback come after args, and so win.
func (p *Process) Start(server *rest.Config, args ...string) error {
	kubeconfig := filepath.Join(p.dir, "kubeconfig")
	if err := clientcmd.WriteToFile(kubeconfigFor(server), kubeconfig); err != nil {
		return err
	}
	cmd := exec.Command(filepath.Join(p.dir, "operator"), args...)
	cmd.Args = append(cmd.Args,
		"--kubeconfig="+kubeconfig,
		"--cert-dir="+p.dir,
		"--webhook-host="+loopback,
		fmt.Sprint("--webhook-port=", p.Port),
	)
	// With nothing of the user's environment, it knows no other cluster.
	cmd.Env = []string{"HOME=" + p.dir}
	cmd.Stderr = &p.log
	if err := cmd.Start(); err != nil {
		return err
	}
	p.cmd = cmd
	return nil
}

// Stop ends the operator as a kubelet would, and removes its files. Log then says why it failed, if it did.
func (p *Process) Stop() error {
	return errors.Join(p.terminate(), os.RemoveAll(p.dir))
}

func (p *Process) terminate() error {
	if p.cmd == nil {
		return nil
	}
	// Wait reports whatever makes a signal fail.
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	deadline := time.AfterFunc(30*time.Second, func() { _ = p.cmd.Process.Kill() })
	defer deadline.Stop()
	if err := p.cmd.Wait(); err != nil {
		return fmt.Errorf("the operator: %w", err)
	}
	return nil
}

// Log returns what the operator has printed. Call it only after Stop.
func (p *Process) Log() string { return p.log.String() }

func freePort() (int, error) {
	listener, err := net.Listen("tcp", loopback+":0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

// kubeconfigFor takes a config that authenticates with a token.
func kubeconfigFor(server *rest.Config) clientcmdapi.Config {
	const name = "local"
	config := clientcmdapi.NewConfig()
	config.Clusters[name] = &clientcmdapi.Cluster{Server: server.Host, CertificateAuthorityData: server.CAData}
	config.AuthInfos[name] = &clientcmdapi.AuthInfo{Token: server.BearerToken}
	config.Contexts[name] = &clientcmdapi.Context{Cluster: name, AuthInfo: name}
	config.CurrentContext = name
	return *config
}
