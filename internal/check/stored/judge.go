package stored

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/breaking"
	"github.com/crdsmith/crdsmith/internal/check/validate"
	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/installed"
	"github.com/crdsmith/crdsmith/internal/shipped/migrate"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// judgeMetadata finds the traces of versions that the new CRD lacks.
func (c *Check) judgeMetadata(obj *unstructured.Unstructured) []harm {
	var found []harm
	for _, entry := range obj.GetManagedFields() {
		if version := migrate.VersionOf(entry); breaking.FindVersion(c.next.Spec, version) == nil {
			found = append(found, harm{
				cause{rule: staleManagers, version: version, variant: entry.Manager},
				fmt.Sprintf("the managedFields of %q name this version in", entry.Manager),
				", so every apply to those would fail, and a patch would erase all ownership; " + c.howToMigrate(version),
			})
		}
	}
	for version, paths := range migrate.SavedValues(obj) {
		for _, path := range paths {
			if breaking.FindVersion(c.next.Spec, version) == nil {
				found = append(found, harm{
					cause{rule: SavedValues, version: version, path: path},
					"no version would show the saved " + path + " of",
					"; the value stays in an annotation, unless you run crdsmith migrate --drop-saved",
				})
			}
		}
	}
	return found
}

// trial is one object in one version of the new CRD.
type trial struct {
	*Check
	obj             *unstructured.Unstructured
	version, readIn string
	found           []harm
}

func (t *trial) report(rule diag.Rule, path, variant, before, after string) {
	t.found = append(t.found, harm{cause{rule, t.version, t.readIn, path, variant}, before, after})
}

// pathOf returns the path of the schema's node for a field in a server's message, such as spec.ports[0].name.
func (t *trial) pathOf(field string) string {
	steps, missing := manifest.Steps(t.obj.Object, field)
	if missing != "" {
		steps = append(steps, missing)
	}
	n, _ := installed.Follow(t.kind.Schema(t.version).Root, steps)
	return n.Path()
}

func (c *Check) judge(obj *unstructured.Unstructured, version string) []harm {
	t := &trial{Check: c, obj: obj, version: version, readIn: obj.GroupVersionKind().Version}
	if err := t.run(); err != nil {
		t.report(uncheckedObjects, "", "", "cannot check", fmt.Sprintf(": %v", err))
	}
	return t.found
}

var errNeedsWebhook = errors.New("only a webhook can convert to this version; run preflight again once the cluster serves it")

// convert moves the object to the trial's version, as the server will with the new CRD.
func (t *trial) convert() error {
	t.obj = t.obj.DeepCopy()
	switch {
	case t.readIn == t.version:
	case !t.kind.Converts:
		t.obj.SetAPIVersion(t.kind.Spec.Group + "/" + t.version)
	case t.kind.Hub == nil:
		return errNeedsWebhook
	default:
		converted, err := t.kind.Hub.Table.Convert(t.obj.Object, t.version)
		t.obj.Object = converted
		return err
	}
	return nil
}

var index = regexp.MustCompile(`\[\d+\]`)

func (t *trial) run() error {
	if err := t.convert(); err != nil {
		return err
	}
	endpoint, err := t.next.Endpoint(t.version)
	if err != nil {
		return err
	}
	causes, pruned, err := rewrite(endpoint, t.obj)
	if err != nil {
		return err
	}
	for _, field := range pruned {
		shown := "." + index.ReplaceAllString(field, schema.Element)
		t.report(prunedObjects, shown, "", "the new CRD would prune "+shown+" from", "; keep the field, or first move its values elsewhere")
	}
	if err := t.reportRefusals(causes); err != nil {
		return err
	}

	read, err := endpoint.Read(&admit.Stored{Unstructured: t.obj})
	if err != nil {
		return err
	}
	t.reportDefaults(t.obj.Object, read.Object, nil)
	if inGo := t.kind.Schema(t.version).InGo; inGo != nil {
		validate.EachUndecodable(read.Object, inGo, func(n *schema.Node, _ []string, err error) {
			t.report(undecodableObjects, n.Path(), "", "Go cannot decode "+n.Path()+" of",
				fmt.Sprintf(", which fails every List; in the first: %v; correct the objects, or the type", err))
		})
	}
	return nil
}

// rewrite returns why the server would not take an object as it is, and the fields that it would prune.
//
// An update alone would show little, since the server lets a wrong value pass for as long as nothing near it
// changes. So the object is also created anew, as from a backup, and then given its status.
func rewrite(endpoint *admit.Endpoint, obj *unstructured.Unstructured) (causes []admit.Cause, pruned []string, err error) {
	requests := []admit.Request{{Sent: obj}, {Sent: obj, Stored: &admit.Stored{Unstructured: obj}}}
	if _, hasStatus := obj.Object["status"]; hasStatus && endpoint.HasStatus() {
		bare := obj.DeepCopy()
		delete(bare.Object, "status")
		requests = append(requests, admit.Request{Sent: obj, Stored: &admit.Stored{Unstructured: bare}, Subresource: "status"})
	}
	for _, request := range requests {
		answer, err := endpoint.Send(request)
		if err != nil {
			return nil, nil, err
		}
		causes, pruned = append(causes, answer.Causes()...), answer.Unknown
	}
	isNoCause := func(c admit.Cause) bool { return strings.Contains(c.Message, "some validation rules were not checked") }
	return slices.DeleteFunc(causes, isNoCause), pruned, nil
}

// reportRefusals leaves out what the cluster's own CRD refuses too, since the upgrade changes nothing about that.
func (t *trial) reportRefusals(causes []admit.Cause) error {
	var known []admit.Cause
	if len(causes) > 0 && t.readIn == t.version {
		endpoint, err := t.live.Endpoint(t.version)
		if err == nil {
			known, _, err = rewrite(endpoint, t.obj)
		}
		if err != nil {
			return err
		}
	}
	for _, c := range causes {
		if slices.ContainsFunc(known, func(other admit.Cause) bool { return other.StatusCause == c.StatusCause }) {
			continue
		}
		variant := string(c.Type)
		if c.Rule != nil {
			variant = fmt.Sprint(*c.Rule)
		}
		t.report(refusedObjects, t.pathOf(c.Field), variant, "the new CRD would refuse",
			fmt.Sprintf("; in the first: %s; correct the objects before the upgrade", strings.TrimPrefix(c.Field+": "+c.Message, ": ")))
	}
	return nil
}

// reportDefaults finds the values that an object would gain, in fields that a client can set today too.
func (t *trial) reportDefaults(before, after any, steps []string) {
	if items, isList := after.([]any); isList {
		earlier, _ := before.([]any)
		for i := range min(len(items), len(earlier)) {
			t.reportDefaults(earlier[i], items[i], append(steps, strconv.Itoa(i)))
		}
	}
	fields, _ := after.(map[string]any)
	earlier, _ := before.(map[string]any)
	for name, field := range fields {
		if earlier[name] != nil || field == nil {
			t.reportDefaults(earlier[name], field, append(steps, name))
			continue
		}
		n, _ := installed.Follow(t.kind.Schema(t.version).Root, append(steps, name))
		isAboutIt := func(c breaking.Change) bool {
			return c.Severity == diag.Error && c.Version == t.version && c.Path == n.Path()
		}
		if slices.ContainsFunc(t.changes, isAboutIt) {
			t.report(defaultedObjects, n.Path(), "", n.Path()+" would get its default in", "; set the field first where that is not wanted")
		}
	}
}
