package helm

import (
	"cmp"
	_ "embed"
	"go/token"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/emit/overlay"
)

//go:embed parts.tmpl
var builtInParts string

// parseParts returns nil if it has reported a mistake in the user's file.
func parseParts(pass *gen.Pass, path string) *overlay.Templates {
	functions := template.FuncMap{"quote": strconv.Quote, "has": func(item string, list []string) bool { return slices.Contains(list, item) }}
	setting := overlay.Setting{Key: "helm-templates", Path: path, Open: "[[", Close: "]]"}
	builtIn := template.Must(template.New("").Delims(setting.Open, setting.Close).Funcs(functions).Parse(builtInParts))
	return overlay.Parse(pass, setting, builtIn,
		`write [[define "NAME"]] with condition, name, labels, annotations, serviceAccount, service, converts, resourceName, webhook, before or after`)
}

// The sorts of object. All but policies, which go with their CRDs, are the words of helm-objects.
const (
	crdSort     = "crds"
	policySort  = "policies"
	roleSort    = "roles"
	bindingSort = "bindings"
	webhookSort = "webhooks"
)

// object is what each part gets, as docs/reference/helm.md lists it.
type object struct {
	Sort, Kind string
	// Name and Namespace are those of the plain manifest.
	Name, Namespace string
	// Labels and Annotations are the plain manifest's too, each as a call of Helm's dict.
	Labels, Annotations string
	// Converts says that a CRD has a conversion webhook.
	Converts bool
	// IsOptional says that a binding is for a role which the operator has not asked for itself.
	IsOptional bool

	// Webhook and Groups are the name of one webhook and the API groups of its rules.
	Webhook string
	Groups  []string
	// ResourceName is one entry in a rule for Resources.
	ResourceName string
	Resources    []string
}

// NameOutsideRelease returns the name of a role, with its fixed namespace if it has one. The release may be
// installed in that very namespace, where another role can have the plain name.
func (o object) NameOutsideRelease() string {
	if o.Namespace == "" {
		return o.Name
	}
	return o.Name + "-" + o.Namespace
}

// writer builds one file of the chart. It keeps the first error of a part.
type writer struct {
	parts *overlay.Templates
	text  strings.Builder
	err   error
}

func (c *chart) newWriter() *writer {
	w := &writer{parts: c.parts}
	w.text.WriteString(`{{- $values := include "crdsmith.values" . | fromYaml }}` + "\n")
	return w
}

func (w *writer) result() (string, error) { return w.text.String(), w.err }

func (w *writer) check(text string, err error) string {
	w.err = cmp.Or(w.err, err)
	return text
}

// reject reports a part whose text would break the chart.
func (w *writer) reject(part string, o object, text, fix string) {
	w.err = cmp.Or(w.err, error(diag.New(diag.BadConfig, token.Position{Filename: w.parts.Path},
		"helm-templates: %s gives %q for %s; %s", part, text, o.Name, fix)))
}

// value returns a part that stands within a line.
func (w *writer) value(part string, o object) string {
	text := strings.TrimSpace(w.check(w.parts.Execute(part, o)))
	switch {
	case part == "condition" && strings.HasPrefix(text, "{{"):
		w.reject(part, o, text, "leave out the braces")
	case text == "" && part != "condition" && part != "resourceName":
		w.reject(part, o, text, "this part cannot be empty")
	}
	return text
}

// flag returns a part that is true or false.
func (w *writer) flag(part string, o object) bool {
	text := w.value(part, o)
	if text != "true" && text != "false" {
		w.reject(part, o, text, "let it give true or false")
	}
	return text == "true"
}

// metadata returns the part for labels or annotations. The part must have the line with that key, unless it starts
// with a template action, which may give the key.
func (w *writer) metadata(key string, o object) string {
	text := w.lines(key, o, 2)
	if start := strings.TrimSpace(text); start != "" && !strings.HasPrefix(start, "{{") && !strings.Contains(text, key+":") {
		w.reject(key, o, start, "start it with the line "+key+":")
	}
	return text
}

// lines returns a part that consists of whole lines, shifted so that its outermost YAML is indented by that many
// spaces.
func (w *writer) lines(part string, o object, indentation int) string {
	var lines []string
	outermost := math.MaxInt
	for line := range strings.Lines(w.check(w.parts.Execute(part, o))) {
		content := strings.TrimSpace(line)
		if content == "" {
			continue
		}
		lines = append(lines, strings.TrimRight(line, " \t\r\n"))
		if !strings.HasPrefix(content, "{{-") {
			outermost = min(outermost, strings.Index(line, content))
		}
	}
	var text strings.Builder
	for _, line := range lines {
		spaces := len(line) - len(strings.TrimLeft(line, " "))
		text.WriteString(strings.Repeat(" ", indentation) + line[min(spaces, outermost):] + "\n")
	}
	return text.String()
}

// add writes one object. The body is all that follows its metadata.
func (w *writer) add(o object, apiVersion, name, body string) {
	o.Labels, o.Annotations = cmp.Or(o.Labels, dict(nil)), cmp.Or(o.Annotations, dict(nil))
	text := "---\napiVersion: " + apiVersion + "\nkind: " + o.Kind + "\nmetadata:\n  name: " + name + "\n"
	switch o.Namespace {
	case "":
	case placeholderNamespace:
		text += "  namespace: " + releaseNamespace + "\n"
	default:
		text += "  namespace: " + literalScalar(o.Namespace) + "\n"
	}
	text += w.metadata("labels", o) + w.metadata("annotations", o) + body
	if condition := w.value("condition", o); condition != "" {
		text = "{{- if " + condition + " }}\n" + text + "{{- end }}\n"
	}
	w.text.WriteString(w.lines("before", o, 0) + text + w.lines("after", o, 0))
}
