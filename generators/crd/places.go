package crd

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
)

// This file says where the CRDs go, and which of the files that are there already a tool has written.

func outputs(t *gen.Target) []output.Destination {
	o := config.Get[options](t.Config)
	if o.File != "" {
		bundle := output.OneFile(o.File)
		bundle.Recognizes = o.recognizes
		return []output.Destination{bundle}
	}
	crds := output.Destination{Dir: o.Dir, Files: anyFileName(o.Name), Recognizes: o.recognizes, IsOfGroups: isOfGroups}
	crds.Except = func(path string) bool { return filepath.Base(path) == "kustomization.yaml" }
	policies := crds
	policies.Files, policies.Except = policiesBeside(crds.Files), crds.Holds
	return []output.Destination{crds, policies}
}

var (
	objectKind  = regexp.MustCompile(`(?m)^kind: .*$`)
	objectName  = regexp.MustCompile(`(?m)^  name: .*\n`)
	statedGroup = regexp.MustCompile(`(?m)^ +"?group"?: "?([-.a-z0-9]+)`)
)

// recognizes reports whether a tool has written an existing file, and fresh may replace it. It refuses a file that
// has any object which fresh lacks.
func (o options) recognizes(existing, fresh string) bool {
	if json.Valid([]byte(existing)) {
		return recognizesJSON(existing, fresh)
	}
	isOtherKind := func(line string) bool {
		isOwnPolicy := strings.HasPrefix(line, "kind: ValidatingAdmissionPolicy") && output.HasNotice(existing, "")
		isIncluded := len(o.Include) > 0 && strings.Contains(fresh, "\n"+line)
		return line != "kind: CustomResourceDefinition" && !isOwnPolicy && !isIncluded
	}
	isMissing := func(line string) bool { return fresh != "" && !strings.Contains(fresh, "\n"+line) }
	return o.isFromTool(existing) &&
		!slices.ContainsFunc(objectKind.FindAllString(existing, -1), isOtherKind) &&
		!slices.ContainsFunc(objectName.FindAllString(existing, -1), isMissing)
}

// isFromTool looks for controller-gen's version annotation or crdsmith's notice. Without either, it goes by the
// layout of the YAML.
func (o options) isFromTool(existing string) bool {
	if strings.Contains(existing, "\n    "+ctools.VersionAnnotation+":") || output.HasNotice(existing, "") {
		return true
	}
	isCRD := strings.Contains(existing, "\nkind: CustomResourceDefinition\n")
	return isCRD && output.IsMachineYAML(existing, o.HeaderFile != "")
}

func recognizesJSON(existing, fresh string) bool {
	var old, replacement metav1.PartialObjectMetadata
	if json.Unmarshal([]byte(existing), &old) != nil || old.Kind != "CustomResourceDefinition" {
		return false
	}
	if json.Unmarshal([]byte(fresh), &replacement) == nil && replacement.Name != old.Name {
		return false
	}
	laidOut, _ := toJSON([]byte(existing))
	return old.Annotations[ctools.VersionAnnotation] != "" || string(laidOut) == existing
}

func isOfGroups(text string, groups []string) bool {
	match := statedGroup.FindStringSubmatch(text)
	return match != nil && slices.Contains(groups, match[1])
}

// span is one group, unless the CRDs of two groups could need the same file.
func span(t *gen.Target) gen.Span {
	if o := config.Get[options](t.Config); o.File == "" && strings.Contains(o.Name, "{group}") {
		return gen.OneGroup
	}
	return gen.AllPackages
}
