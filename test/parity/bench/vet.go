package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/crdsmith/crdsmith/test/parity"
)

// vet times the example operator as in CI, and one function with many writes.
func vet(dir string) error {
	command := []string{parity.Tool("crdsmith"), "vet"}
	withEmptyCache := append([]string{"env", "GOCACHE=" + filepath.Join(dir, ".cache")}, command...)
	_, state, err := parity.Run(filepath.Join(parity.Tool("crdsmith"), "..", "..", "examples"), withEmptyCache)
	if err != nil {
		return err
	}
	fmt.Printf("\n| Input | `vet` |\n|---|---|\n| The example, with an empty Go build cache | %.1f CPU seconds |\n",
		(state.UserTime() + state.SystemTime()).Seconds())

	if err := writeAPI(dir, manyKinds(1)); err != nil {
		return err
	}
	if _, _, err := parity.Run(dir, append(generateAll, "--only", "crd,deepcopy,client", "--client-dir", "client")); err != nil {
		return err
	}
	for _, writes := range []int{30, 300, 3000} {
		source := reconcilerHead + strings.Repeat(twoWrites, writes/2) + "}\n"
		if err := os.WriteFile(filepath.Join(dir, "reconcile.go"), []byte(source), 0o666); err != nil {
			return err
		}
		results, err := measure(dir, job{commands: [][]string{command}})
		if err != nil {
			return err
		}
		fmt.Printf("| %d writes in one function | %s |\n", writes, results[0])
	}
	return nil
}

const reconcilerHead = `package corpus

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "example.com/corpus/api/v1"
	typed "example.com/corpus/client/clientset/versioned/typed/api/v1"
)

func Reconcile(ctx context.Context, client typed.Kind0ItemInterface, item *api.Kind0Item) {
	var err error
`

const twoWrites = `
	item.Spec.Replicas++
	item.Status.Conditions = nil
	if item, err = client.Update(ctx, item, metav1.UpdateOptions{}); err != nil {
		return
	}
	item.Status.Conditions = nil
	if item, err = client.UpdateStatus(ctx, item, metav1.UpdateOptions{}); err != nil {
		return
	}
`
