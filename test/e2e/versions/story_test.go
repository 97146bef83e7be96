package versions

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// story is a few releases of one kind, with requests for one object in each.
type story struct {
	name     string
	releases []edition
}

// edition is one release. v1 is the hub, and stored unless storedIn says otherwise. Each string holds
// the fields of a version's spec, and after a line "status:" those of its status, and after "types:" more Go.
type edition struct {
	v1, v1alpha1, v1beta1 string
	storedIn              string
	play                  func(c client)
}

// eachBackend runs a test on the server's code, and on a whole kube-apiserver if there is one.
func eachBackend(t *testing.T, test func(*testing.T, backend)) {
	t.Run("simulated", func(t *testing.T) { test(t, newSimulated(t)) })
	t.Run("real", func(t *testing.T) { test(t, newReal(t)) })
}

// tell puts all stories into one module, so that each release is generated and installed once.
func tell(t *testing.T, server backend, stories []story) {
	dir := testmodule.New(t)
	for release, isOver := 0, false; !isOver; release++ {
		files := sourceOf(nil)
		isOver = true
		for i, s := range stories {
			if release < len(s.releases) {
				maps.Copy(files, s.releases[release].source(storyKind(i)))
			}
			isOver = isOver && release+1 >= len(s.releases)
		}
		testmodule.Write(t, dir, files)
		server.install(dir)
		for i, s := range stories {
			if release < len(s.releases) {
				t.Run(s.name, func(t *testing.T) { s.releases[release].play(client{t, server, storyKind(i), "w"}) })
			}
		}
	}
}

func storyKind(i int) *api { return &api{kind: fmt.Sprintf("Story%dKind", i), hub: "v1"} }

// shortField matches a field as the stories write it: Name Type, and "!" if it is required.
var shortField = regexp.MustCompile(`(?m)^\s*([A-Z])(\w*) ([\w\[\]*.]+)(!?)$`)

func (e edition) source(a *api) map[string]string {
	files := map[string]string{}
	for version, text := range map[string]string{"v1": e.v1, "v1alpha1": e.v1alpha1, "v1beta1": e.v1beta1} {
		if text == "" && version == "v1beta1" {
			continue
		}
		text = shortField.ReplaceAllStringFunc(text, func(line string) string {
			parts := shortField.FindStringSubmatch(line)
			tag := strings.ToLower(parts[1]) + parts[2] + map[string]string{"": ",omitempty"}[parts[4]]
			return fmt.Sprintf("%s%s %s `json:%q`", parts[1], parts[2], parts[3], tag)
		})
		text, more, _ := strings.Cut(text, "types:")
		spec, status, _ := strings.Cut(text, "status:")
		a.stored = cmp.Or(e.storedIn, "v1")
		files[a.folder(version)+"/doc.go"] = fmt.Sprintf("// +groupName=%s\n// +kubebuilder:object:generate=true\npackage %s\n", group, version)
		files[a.folder(version)+"/functions.go"] = a.functionsOf(version) + more
		files[a.folder(version)+"/types.go"] = a.startOfKind(version) +
			"Spec Spec `json:\"spec,omitzero\"`\nStatus Status `json:\"status,omitzero\"`\n}\n" +
			"type Status struct {\n" + status + "\n}\n" + rulesAbove(spec) + "type Spec struct {\n" + spec + "\n}\n"
	}
	return files
}

// rulesAbove returns the markers for the lines of a spec that start with "// rule: ".
func rulesAbove(spec string) (markers string) {
	for line := range strings.Lines(spec) {
		if rule, isRule := strings.CutPrefix(strings.TrimSpace(line), "// rule: "); isRule {
			markers += "// +kubebuilder:validation:XValidation:rule=`" + rule + "`\n"
		}
	}
	return markers
}

// client sends a story's requests. Each method that writes returns the server's refusal.
type client struct {
	*testing.T
	server backend
	kind   *api
	name   string
}

func (c client) object(version, content string) object {
	obj := fromJSON(content).(object)
	metadata, _ := obj["metadata"].(object)
	obj["metadata"] = object{"name": c.name}
	maps.Copy(obj["metadata"].(object), metadata)
	obj["apiVersion"], obj["kind"] = group+"/"+version, c.kind.kind
	return obj
}

func (c client) get(version string) object {
	c.Helper()
	obj, err := c.server.get(c.kind, version, c.name)
	testmodule.Check(c, err)
	return obj
}

func (c client) create(version, content string) error {
	return c.server.send(c.kind, c.name, write{verb: "create", version: version, manager: "creator", body: c.object(version, content)})
}

func (c client) patch(version, patch string) error {
	return c.server.send(c.kind, c.name, write{verb: "patch", version: version, manager: "editor", body: fromJSON(patch).(object)})
}

func (c client) patchStatus(version, status string) error {
	body := object{"status": fromJSON(status)}
	return c.server.send(c.kind, c.name, write{verb: "patch", version: version, manager: "controller", isStatus: true, body: body})
}

func (c client) apply(version, content string) error {
	return c.server.send(c.kind, c.name, write{verb: "apply", version: version, manager: "applier", body: c.object(version, content)})
}

// replace sends a manifest as kubectl replace does.
func (c client) replace(version, content string) error {
	obj := c.object(version, content)
	obj["metadata"].(object)["resourceVersion"] = c.get(version)["metadata"].(object)["resourceVersion"]
	return c.server.send(c.kind, c.name, write{verb: "update", version: version, manager: "editor", body: obj})
}

// saved returns the metadata with one version's annotation, as a field of a JSON object.
func saved(version, text string) string {
	return `"metadata":` + toJSON(object{"annotations": object{"conversion." + group + "/" + version: text}})
}

// savedValue is saved for one value, such as that of spec.size.
func savedValue(version, path, value string) string {
	part, name, _ := strings.Cut(path, ".")
	return saved(version, fmt.Sprintf(`{"format":2,"in":{%q:{"in":{%q:{"value":%s}}}}}`, part, name, value))
}

func (c client) ok(err error) {
	c.Helper()
	testmodule.Check(c, err)
}

func (c client) refused(err error, words string) {
	c.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		c.Fatalf("got %v, want a refusal with %q", err, words)
	}
}

func (c client) shows(version, part, want string) {
	c.Helper()
	testmodule.Equal(c, part+" in "+version, toJSON(c.get(version)[part]), toJSON(fromJSON(want)))
}
