// Package admit answers requests for custom resources as the API server would, without storage.
//
// A request is decoded, pruned and defaulted with the server's libraries, and then judged by the
// package that the validation generator ships. What is stored is a value that the caller keeps.
package admit

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

// CRD is a CRD on a server. It is safe for concurrent use.
type CRD struct {
	*apiextensionsv1.CustomResourceDefinition
	// Release is the server's release.
	Release probe.Release
	// Converts says that a webhook converts between the versions. Without a Hub, that cannot be done here.
	Converts bool
	Hub      *Hub

	endpoints map[string]func() (*Endpoint, error)
}

// Install compiles nothing yet, since a run needs few of a project's kinds.
func Install(object *apiextensionsv1.CustomResourceDefinition, release probe.Release, hasConversionCode bool) *CRD {
	own := schema.AsCreated(object)
	c := &CRD{
		CustomResourceDefinition: own,
		Release:                  release,
		Converts:                 hasConversionCode || own.Spec.Conversion.Strategy != apiextensionsv1.NoneConverter,
		endpoints:                map[string]func() (*Endpoint, error){},
	}
	for i := range own.Spec.Versions {
		version := &own.Spec.Versions[i]
		c.endpoints[version.Name] = sync.OnceValues(func() (*Endpoint, error) { return newEndpoint(c, version) })
	}
	return c
}

// Served returns the names of the versions that take requests.
func (c *CRD) Served() []string {
	var names []string
	for _, version := range c.Spec.Versions {
		if version.Served {
			names = append(names, version.Name)
		}
	}
	return names
}

// Endpoint returns a version, served or not.
func (c *CRD) Endpoint(version string) (*Endpoint, error) {
	if compile := c.endpoints[version]; compile != nil {
		return compile()
	}
	return nil, fmt.Errorf("%s has no version %q", c.Name, version)
}

// Refusal says why the linked release or c.Release would not install the CRD, or returns "". The CRD's metadata
// and conversion are not judged, since projects complete them when they deploy.
func (c *CRD) Refusal(ctx context.Context) string {
	errs, err := probe.ValidateCRD(ctx, c.CustomResourceDefinition)
	if err != nil {
		return c.refusedBy(probe.Linked, []string{err.Error()})
	}
	var reasons []string
	for _, err := range errs {
		isCompletedLater := strings.HasPrefix(err.Field, "metadata") || strings.HasPrefix(err.Field, "spec.conversion")
		// A total that is too high has an error of its own.
		if !isCompletedLater && !strings.HasPrefix(err.Detail, "contributed to") {
			detail, _, _ := strings.Cut(err.Detail, "\n")
			reasons = append(reasons, strings.TrimSuffix(fmt.Sprintf("%s: %s: %s", err.Field, err.Type, detail), ": "))
		}
	}
	if len(reasons) == 0 && c.Release < probe.Linked {
		return c.refusedBy(c.Release, c.tooNew())
	}
	return c.refusedBy(probe.Linked, reasons)
}

func (c *CRD) refusedBy(release probe.Release, reasons []string) string {
	if len(reasons) == 0 {
		return ""
	}
	return fmt.Sprintf("Kubernetes %s would not install %s: %s", release, c.Name, slices.Min(reasons))
}

func (c *CRD) tooNew() []string {
	var reasons []string
	for _, version := range c.Spec.Versions {
		refusals := c.Release.Refusals(schema.TreeOf(version.Schema.OpenAPIV3Schema))
		for place, cause := range refusals {
			reasons = append(reasons, fmt.Sprintf("CEL at %s%s: %s", version.Name, place.Node.Path(), cause))
		}
	}
	return reasons
}
