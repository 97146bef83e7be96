package crd

import (
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/parallel"
	"github.com/crdsmith/crdsmith/internal/files/output"
)

// bundle joins the files of some CRDs as controller-gen prints them, each with its header.
func bundle(path string, parts []output.Job) output.Job {
	type rendered struct {
		content []byte
		err     error
	}
	render := func(part output.Job) rendered {
		content, err := part.Render()
		return rendered{content, err}
	}
	return output.Job{Path: path, Sources: output.SourcesOf(parts), Render: func() ([]byte, error) {
		var all []byte
		for _, part := range parallel.Map(parts, render) {
			if part.err != nil {
				return nil, part.err
			}
			all = append(all, part.content...)
		}
		return all, nil
	}}
}

var (
	objectKind = regexp.MustCompile(`(?m)^kind: .*$`)
	objectName = regexp.MustCompile(`(?m)^  name: .*\n`)
)

// recognizesBundle refuses a file with any object that the new one would lack.
func (o options) recognizesBundle(existing, fresh string) bool {
	isOtherKind := func(line string) bool {
		isOwnPolicy := strings.HasPrefix(line, "kind: ValidatingAdmissionPolicy") && output.HasNotice(existing, "")
		return line != "kind: CustomResourceDefinition" && !isOwnPolicy
	}
	isMissing := func(line string) bool { return fresh != "" && !strings.Contains(fresh, "\n"+line) }
	return o.recognizes(existing, fresh) &&
		!slices.ContainsFunc(objectKind.FindAllString(existing, -1), isOtherKind) &&
		!slices.ContainsFunc(objectName.FindAllString(existing, -1), isMissing)
}
