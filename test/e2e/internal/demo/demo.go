// Package demo generates the operator in examples/, and shows it at work on an API server in this process.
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
	if err := generate(ctx, source, out); err != nil {
		return err
	}
	server, err := apiserver.StartWithDiscovery()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Stop()) }()
	user, err := newUser(server.Config, out)
	if err != nil {
		return err
	}

	user.say("\nBuilding the operator, and starting it on a local API server.")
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
	user.say("\nStatus: applying a pool of 5 seats, and two reservations. The operator grants seats through /status.")
	if err := user.applyFolder(ctx, samples); err != nil {
		return err
	}
	if err := user.showReservations(ctx, "v1"); err != nil {
		return err
	}

	user.say("\nScale: setting design to 1 seat through /scale, as kubectl scale does.")
	if err := user.scale(ctx, "design", 1); err != nil {
		return err
	}
	if err := user.showReservations(ctx, "v1"); err != nil {
		return err
	}

	user.say("\nA shared struct: spec.poolRef is a corev1.ObjectReference, which a marker has made granular.")
	if err := user.showOwners(ctx, "design"); err != nil {
		return err
	}

	user.say("\nVersions: reading the reservations as v1alpha1, through the operator's conversion webhook.")
	return user.showReservations(ctx, "v1alpha1")
}
