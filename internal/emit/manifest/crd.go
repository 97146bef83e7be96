// Package manifest emits the YAML: CRDs, roles and webhook configurations, with
// the bytes that controller-gen writes.
package manifest

import (
	"fmt"
	"maps"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v2"

	"github.com/crdsmith/crdsmith/internal/diag"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/schema"
)

// The annotation that controller-gen leaves on a CRD. It names the release whose
// output this is, so that switching changes nothing.
const (
	VersionAnnotation = "controller-gen.kubebuilder.io/version"
	ControllerTools   = "v0.23.0"
)

// CRDOptions are the settings that change how a CRD is written.
type CRDOptions struct {
	Dir, Header           string
	OmitToolVersion       bool
	PreserveUnknownFields *bool
}

// CRDFileName returns the name of a CRD's file.
func CRDFileName(group, plural string) string { return group + "_" + plural + ".yaml" }

// CRD returns the job for one CRD.
func CRD(crd *schema.CRD, options CRDOptions) output.Job {
	name := CRDFileName(crd.Object.Spec.Group, crd.Object.Spec.Names.Plural)
	return output.Job{Path: filepath.Join(options.Dir, name), Render: func() ([]byte, error) {
		if strings.ContainsAny(name, `/\`+"\x00") {
			return nil, diag.New(diag.InvalidMarker, crd.Main().Type.Pos, "%q cannot be a file name; use lower-case letters, digits, dashes and dots in the group and plural", name)
		}
		object := *crd.Object
		if !options.OmitToolVersion {
			object.Annotations = map[string]string{}
			maps.Copy(object.Annotations, crd.Object.Annotations)
			object.Annotations[VersionAnnotation] = ControllerTools
		}
		content, err := plain(&object)
		if err != nil {
			return nil, diag.New(diag.InvalidMarker, crd.Main().Type.Pos, "%s has a marker value that JSON cannot hold (%v); use finite numbers", object.Spec.Names.Kind, err)
		}
		delete(content, "status")
		if options.PreserveUnknownFields != nil {
			content["spec"].(map[string]any)["preserveUnknownFields"] = *options.PreserveUnknownFields
		}
		text, err := yaml.Marshal(content)
		if err != nil {
			return nil, fmt.Errorf("encode the CRD: %w", err)
		}
		return append([]byte(options.Header+"---\n"), text...), nil
	}}
}
