package validate

import (
	"cmp"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// inspection is the check of one object against one form of its kind.
type inspection struct {
	dir       string
	kind      *installed.Kind
	object    manifest.Object
	sent, old *unstructured.Unstructured

	schema   *installed.Schema
	findings []diag.Diagnostic
	stored   *unstructured.Unstructured
}

func (i *inspection) reportf(rule diag.Rule, pos token.Position, format string, args ...any) {
	subject := i.object.Kind
	if name := cmp.Or(i.sent.GetName(), i.sent.GetGenerateName()); name != "" {
		subject += " " + name
	}
	i.findings = append(i.findings, diag.New(rule, pos, "%s: %s", subject, fmt.Sprintf(format, args...)))
}

// cite names a line of the schema's source in a message.
func (i *inspection) cite(pos token.Position) string {
	return fmt.Sprintf("(%s:%d)", diag.Relative(i.dir, pos.Filename), pos.Line)
}

// run goes on after unknown fields, at which a strict server stops, so that one run shows all that is wrong.
func (i *inspection) run() {
	_, version := groupAndVersion(i.object)
	if !slices.Contains(i.kind.Served(), version) {
		i.reportf(unknownKind, i.object.Locate("apiVersion"), "version %q is not served; %s",
			version, suggest.Hint(version, i.kind.Served()))
		return
	}
	i.schema = i.kind.Schema(version)
	for _, repeat := range i.object.Repeats() {
		i.reportf(duplicateField, repeat.Pos, "duplicate field %q; keep one", repeat.Key)
	}
	if err := i.send(version); err != nil {
		i.reportf(unjudged, i.object.Locate(), "cannot tell what the server does: %v", err)
	}
}

func (i *inspection) send(version string) error {
	endpoint, err := i.kind.Endpoint(version)
	if err != nil {
		return err
	}
	if text := endpoint.Deprecation(); text != "" {
		i.reportf(deprecatedVersion, i.object.Locate("apiVersion"), "%s", text)
	}
	i.reportDeprecated(i.sent.Object, i.schema.Root, i.schema.InGo, nil)

	request := admit.Request{Sent: i.sent, IsEdit: true}
	if i.old != nil {
		if request.Stored, err = i.kind.Store(i.old); err != nil {
			return fmt.Errorf("the old object: %w", err)
		}
	}
	answer, err := endpoint.Send(request)
	if err != nil {
		return err
	}
	for _, path := range answer.Unknown {
		i.reportUnknown(path)
	}
	i.reportRefusal(answer)
	for _, text := range answer.Warnings {
		path, _, _ := strings.Cut(text, ":")
		i.reportf(serverWarning, i.object.Locate(strings.Split(path, ".")...), "%s", text)
	}
	if answer.Stored == nil {
		return nil
	}
	stored, err := endpoint.Read(answer.Stored)
	if err != nil {
		return err
	}
	i.stored = admit.WithoutIdentity(stored)
	if i.schema.InGo != nil {
		EachUndecodable(stored.Object, i.schema.InGo, i.reportUndecodable)
	}
	return nil
}
