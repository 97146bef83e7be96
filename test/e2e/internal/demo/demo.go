// Package demo shows the operator in examples/ at work, on an API server in this process.
package demo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/crdsmith/crdsmith/test/e2e/internal/apiserver"
	"github.com/crdsmith/crdsmith/test/e2e/internal/operator"
)

// Run plays the demo with the operator in source. All that it starts listens on loopback, and is gone when it returns.
func Run(ctx context.Context, source string, out io.Writer) (err error) {
	server, err := apiserver.StartWithDiscovery()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Stop()) }()
	user, err := newUser(server.Config, out)
	if err != nil {
		return err
	}

	user.say("Building the operator, and starting it on a local API server.")
	process, err := operator.Prepare(ctx, source)
	if err != nil {
		return err
	}
	defer func() {
		err = errors.Join(err, process.Stop())
		if err != nil && ctx.Err() == nil {
			err = fmt.Errorf("%w\nThe operator's log:\n%s", err, process.Log())
		}
	}()
	if err := user.installCRDs(ctx, filepath.Join(source, "config", "crd", "bases"), process); err != nil {
		return err
	}
	if err := process.Start(server.Config); err != nil {
		return err
	}
	return play(ctx, user, filepath.Join(source, "config", "samples"))
}

func play(ctx context.Context, user *user, samples string) error {
	user.say("\nApplying config/samples: a pool, and a reservation in each version.")
	if err := user.applyFolder(ctx, samples); err != nil {
		return err
	}
	if err := user.showReservations(ctx, "v1"); err != nil {
		return err
	}

	user.say("\nScaling design to 1 seat.")
	if err := user.scale(ctx, "design", 1); err != nil {
		return err
	}
	if err := user.showReservations(ctx, "v1"); err != nil {
		return err
	}

	user.say("\nReading them as v1alpha1, through the operator's conversion webhook.")
	return user.showReservations(ctx, "v1alpha1")
}
