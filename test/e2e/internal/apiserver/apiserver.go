// Package apiserver starts a real API server on loopback: the one for
// custom resources in-process, or with KUBEBUILDER_ASSETS a whole kube-apiserver.
package apiserver

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net/url"
	"os"
	"sync"
	"time"

	"github.com/go-logr/logr"
	"go.etcd.io/etcd/server/v3/embed"
	"go.uber.org/zap"
	"k8s.io/apiextensions-apiserver/test/integration/fixtures"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	runtimelog "sigs.k8s.io/controller-runtime/pkg/log"
)

// Server is a running API server.
type Server struct {
	// Config is an administrator's, without a rate limit.
	Config *rest.Config
	// Kubeconfig is set for a whole kube-apiserver, which alone has RBAC,
	// namespaces and what kubectl needs.
	Kubeconfig []byte
	// Etcd is the URL of that server's storage.
	Etcd string
	Stop func() error
}

// silenceLogs runs once, since klog's logger may not be set while a server uses it.
var silenceLogs = sync.OnceFunc(func() {
	klog.SetLogger(logr.Discard())
	runtimelog.SetLogger(logr.Discard())
})

// Start starts a server.
func Start() (*Server, error) {
	silenceLogs()
	start := inProcess
	if os.Getenv("KUBEBUILDER_ASSETS") != "" {
		start = func() (*Server, error) { return whole(&envtest.APIServer{}) }
	}
	server, err := start()
	if err != nil {
		return nil, err
	}
	server.Config = rest.CopyConfig(server.Config)
	server.Config.QPS, server.Config.WarningHandler = -1, rest.NoWarnings{}
	return server, nil
}

// StartWithFlag starts a whole kube-apiserver with one more flag.
func StartWithFlag(name, value string) (*Server, error) {
	silenceLogs()
	apiServer := &envtest.APIServer{}
	apiServer.Configure().Set(name, value)
	return whole(apiServer)
}

func whole(apiServer *envtest.APIServer) (*Server, error) {
	// Never the cluster of the user's kubeconfig, whatever the environment says.
	environment := &envtest.Environment{UseExistingCluster: new(false), ControlPlaneStartTimeout: 2 * time.Minute}
	environment.ControlPlane.APIServer = apiServer
	config, err := environment.Start()
	if err != nil {
		return nil, err
	}
	return &Server{Config: config, Kubeconfig: environment.KubeConfig, Etcd: environment.ControlPlane.Etcd.URL.String(), Stop: environment.Stop}, nil
}

func inProcess() (*Server, error) {
	dir, err := os.MkdirTemp("", "etcd")
	if err != nil {
		return nil, err
	}
	etcd, err := startEtcd(dir)
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	if err := os.Setenv("KUBE_INTEGRATION_ETCD_URL", "http://"+etcd.Clients[0].Addr().String()); err != nil {
		return nil, err
	}
	stop, config, _, err := fixtures.StartDefaultServer(quiet{log.New(io.Discard, "", 0)})
	return &Server{Config: config, Stop: func() error {
		stop()
		etcd.Close()
		return os.RemoveAll(dir)
	}}, err
}

func startEtcd(dir string) (*embed.Etcd, error) {
	anyPort := []url.URL{{Scheme: "http", Host: "127.0.0.1:0"}}
	config := embed.NewConfig()
	config.Dir, config.UnsafeNoFsync = dir, true
	config.ListenClientUrls, config.AdvertiseClientUrls, config.ListenPeerUrls, config.AdvertisePeerUrls = anyPort, anyPort, anyPort, anyPort
	config.InitialCluster = config.InitialClusterFromName(config.Name)
	config.ZapLoggerBuilder = embed.NewZapLoggerBuilder(zap.NewNop())
	etcd, err := embed.StartEtcd(config)
	if err != nil {
		return nil, err
	}
	select {
	case <-etcd.Server.ReadyNotify():
		return etcd, nil
	case <-time.After(time.Minute):
		etcd.Close()
		return nil, errors.New("etcd did not start within a minute")
	}
}

// quiet is the part of testing.T that the fixture logs through.
type quiet struct{ *log.Logger }

func (quiet) Helper()                           {}
func (quiet) Cleanup(func())                    {}
func (q quiet) Log(args ...any)                 { q.Print(args...) }
func (q quiet) Logf(format string, args ...any) { q.Printf(format, args...) }
func (quiet) Errorf(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }
func (quiet) Fatalf(format string, args ...any) { log.Fatalf(format, args...) }
