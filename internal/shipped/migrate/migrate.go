// Package migrate moves the objects of a CRD to its stored version, so that older versions can go.
//
// An old version lives on in a cluster in three ways, and a migration ends them in this order:
//
//  1. Each entry of an object's managedFields names the version that its manager wrote in. Once that
//     version is gone, every apply to the object fails. owners.go moves the entries.
//  2. An object stays in the version that it was last written in. object.go writes it again, with the
//     same patch that moves its entries.
//  3. status.storedVersions of the CRD lists the version, and the server does not let it go. That list
//     is trimmed only after every object has been written.
//
// No step depends on an earlier run, so a migration can be interrupted and run again.
// The package needs only apimachinery, structured-merge-diff and Go 1.24.
package migrate

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Manager is the field manager of a migration's writes. The admission policies of a conversion
// let these pass, from someone who may also trim storedVersions.
const Manager = "crdsmith-migrate"

// Migration says what to migrate, and how.
type Migration struct {
	Client *Client
	CRD    *CRD
	// Renames is what the Go types say of the CRD's versions. It may be empty.
	Renames []Renames
	// DryRun has the server try each write, and store none.
	DryRun bool
	// DropSaved removes the values that only a retired version holds.
	DropSaved bool
	// Progress, if set, is called after each page.
	Progress func(done, total int)
}

// run is the state of one migration.
type run struct {
	Migration
	report *Report
	trials trials
}

const (
	writers = 4
	// settleTime lets each API server see that the stored version has moved. Until then it writes the old one.
	settleTime = 3 * time.Second
)

// Run returns an error if it could not get through all objects. It returns a report in any case.
func (m Migration) Run(ctx context.Context) (*Report, error) {
	r := &run{Migration: m, report: &Report{}}
	if err := r.checkCRD(); err != nil {
		return r.report, err
	}
	if err := r.prepareTrim(ctx); err != nil {
		return r.report, err
	}
	err := r.Client.EachPage(ctx, r.CRD.Resource(r.CRD.Storage().Name), func(page *unstructured.UnstructuredList) error {
		return r.migratePage(ctx, page)
	})
	if err != nil || r.report.Failed > 0 || r.DryRun || !r.CRD.HasOldStorage() {
		return r.report, err
	}
	return r.report, r.trim(ctx)
}

// prepareTrim finds a missing permission before the long work, and not after it.
func (r *run) prepareTrim(ctx context.Context) error {
	if !r.CRD.HasOldStorage() {
		return nil
	}
	request := Patch{Manager: Manager, IsStatus: true, IsDryRun: true}
	if _, err := r.Client.patch(ctx, crdRef(r.CRD.Name), request.withSteps(step{"test", "/metadata/uid", r.CRD.UID})); err != nil || r.DryRun {
		return err
	}
	return sleep(ctx, settleTime)
}

func (r *run) checkCRD() error {
	storage := r.CRD.Storage()
	if !storage.Served {
		return fmt.Errorf("%s does not serve %s, the version that it stores; serve that version first", r.CRD.Name, storage.Name)
	}
	for _, old := range r.lossyVersions() {
		if !old.Served && !r.DropSaved {
			return fmt.Errorf("%s of %s has fields that %s lacks, and no webhook converts them, so a write would remove their values; "+
				"serve %[1]s again to see which objects have any", old.Name, r.CRD.Name, storage.Name)
		}
	}
	return nil
}

func (r *run) migratePage(ctx context.Context, page *unstructured.UnstructuredList) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	queue := make(chan *unstructured.Unstructured, len(page.Items))
	for i := range page.Items {
		queue <- &page.Items[i]
	}
	close(queue)

	var running sync.WaitGroup
	for range writers {
		running.Add(1)
		go func() {
			defer running.Done()
			for obj := range queue {
				if err := r.migrateObject(ctx, obj); err != nil {
					stop(err)
					return
				}
			}
		}()
	}
	running.Wait()

	if r.Progress != nil {
		total := r.report.Objects
		if remaining := page.GetRemainingItemCount(); remaining != nil {
			total += int(*remaining)
		}
		r.Progress(r.report.Objects, total)
	}
	return context.Cause(ctx)
}

// trim requires the CRD's spec to be as it was. Otherwise the stored version may have moved in between.
func (r *run) trim(ctx context.Context) error {
	storage := r.CRD.Storage().Name
	_, err := r.Client.patch(ctx, crdRef(r.CRD.Name), Patch{Manager: Manager, IsStatus: true}.withSteps(
		step{"test", "/metadata/uid", r.CRD.UID},
		step{"test", "/metadata/generation", r.CRD.Generation},
		step{"replace", "/status/storedVersions", []string{storage}},
	))
	if isOutdated(err) {
		return fmt.Errorf("%s has changed during the migration, so its storedVersions stay; run the migration again", r.CRD.Name)
	}
	if err == nil {
		r.report.Trimmed = slices.DeleteFunc(slices.Clone(r.CRD.Status.StoredVersions), func(name string) bool { return name == storage })
	}
	return err
}
