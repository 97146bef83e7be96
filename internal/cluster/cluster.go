// Package cluster holds the commands that talk to a live cluster: preflight and migrate.
//
// This file opens the connection. What preflight makes of the objects is in package stored, and a
// migration itself is the shipped package migrate, which generated code uses too.
package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/dynamic"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // as kubectl has it
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"

	"github.com/crdsmith/crdsmith/internal/shipped/migrate"
)

// Choice is the flags that select a cluster. Either may be empty.
type Choice struct{ Kubeconfig, Context string }

// Cluster is a connection.
type Cluster struct {
	context string
	config  *rest.Config
	client  *migrate.Client
}

// Open reads the kubeconfig by client-go's rules, and sends no request yet.
func Open(choice Choice) (*Cluster, error) {
	// client-go would log each error that it also returns.
	klog.SetLogger(logr.Discard())
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = choice.Kubeconfig
	rules.MigrationRules = nil // they would write a file
	loader := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: choice.Context})
	config, err := loader.ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no kubeconfig names a cluster; set KUBECONFIG, or pass --kubeconfig and --context")
	} else if err != nil {
		return nil, unusableKubeconfig(err)
	}
	// The server's own flow control sets the pace.
	config.QPS, config.Timeout, config.WarningHandler = -1, time.Minute, rest.NoWarnings{}
	client, err := dynamic.NewForConfig(config)
	if err != nil {
		return nil, unusableKubeconfig(err)
	}
	raw, _ := loader.RawConfig() // it has just been loaded
	return &Cluster{cmp.Or(choice.Context, raw.CurrentContext, "(in cluster)"), config, &migrate.Client{Server: server{client}}}, nil
}

func unusableKubeconfig(cause error) error {
	return fmt.Errorf("cannot use the kubeconfig: %w; check --kubeconfig and --context", cause)
}

// String names the context and the server.
func (c *Cluster) String() string {
	host := c.config.Host
	if address, err := url.Parse(host); err == nil {
		host = address.Redacted()
	}
	return fmt.Sprintf("context %s, server %s", c.context, host)
}

// explain adds the cluster and a fix to the error of a request.
func (c *Cluster) explain(err error) error {
	cause, isNetworks := errors.AsType[*url.Error](err)
	switch {
	case err == nil || errors.Is(err, context.Canceled):
		return err
	case apierrors.IsUnauthorized(err):
		return fmt.Errorf("%s: the server does not take the context's credentials: %w; log in again", c, err)
	case migrate.IsUnauthorized(err):
		return fmt.Errorf("%s: %w; use a context with the permissions that docs/reference/preflight-and-migrate.md lists", c, err)
	case isNetworks:
		return fmt.Errorf("%s: cannot reach the server: %w; check --kubeconfig and --context", c, cause.Err)
	}
	return fmt.Errorf("%s: %w", c, err)
}
