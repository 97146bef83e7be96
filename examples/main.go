// The operator shares out the seats of Pools among Reservations, and converts between the versions of Reservation.
package main

import (
	"errors"
	"flag"
	"log/slog"
	"os"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/runtime"
	ctrl "sigs.k8s.io/controller-runtime"
	metrics "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/webhook"

	seatsv1 "github.com/crdsmith/crdsmith/examples/api/v1"
	seatsv1alpha1 "github.com/crdsmith/crdsmith/examples/api/v1alpha1"
	"github.com/crdsmith/crdsmith/examples/controller"
	"github.com/crdsmith/crdsmith/examples/pkg/client/conversion"
)

func main() {
	// controller-runtime adds --kubeconfig.
	var serving webhook.Options
	flag.StringVar(&serving.Host, "webhook-host", "", "address of the conversion webhook; the default is every one")
	flag.IntVar(&serving.Port, "webhook-port", webhook.DefaultPort, "port of the conversion webhook")
	flag.StringVar(&serving.CertDir, "cert-dir", "/certs", "folder with the webhook's tls.crt and tls.key")
	flag.Parse()

	ctrl.SetLogger(logr.FromSlogHandler(slog.Default().Handler()))
	if err := run(serving); err != nil {
		slog.Error("the operator has stopped", "error", err)
		os.Exit(1)
	}
}

func run(serving webhook.Options) error {
	scheme := runtime.NewScheme()
	if err := errors.Join(seatsv1.AddToScheme(scheme), seatsv1alpha1.AddToScheme(scheme)); err != nil {
		return err
	}
	config, err := ctrl.GetConfig()
	if err != nil {
		return err
	}
	manager, err := ctrl.NewManager(config, ctrl.Options{
		Scheme:        scheme,
		WebhookServer: webhook.NewServer(serving),
		Metrics:       metrics.Options{BindAddress: "0"}, // off
	})
	if err != nil {
		return err
	}

	manager.GetWebhookServer().Register("/convert", conversion.Handler())
	reconciler := &controller.Reconciler{Client: manager.GetClient()}
	if err := reconciler.SetupWithManager(manager); err != nil {
		return err
	}
	return manager.Start(ctrl.SetupSignalHandler())
}
