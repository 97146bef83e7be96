package parity

import (
	"slices"
	"strings"
)

const validation = "kubebuilder:validation:"

// choice is some markers that set one keyword. A declaration gets at most one of them, since
// controller-gen would apply two in the order of a Go map.
type choice struct {
	// needs holds the JSON types that the markers fit, or nothing if they fit all.
	needs []string
	// lines holds the alternatives. One with "field " or "type " in front fits only there.
	lines []string
}

func fitting(needs string, lines ...string) choice { return choice{strings.Fields(needs), lines} }

var choices = []choice{
	fitting("integer number", validation+"Minimum=-3", validation+"Minimum=1", "field k8s:minimum=2"),
	fitting("integer number", validation+"Maximum=100", validation+"Maximum=9007199254740993", "field k8s:maximum=50"),
	fitting("integer number", validation+"ExclusiveMinimum=true", validation+"ExclusiveMinimum=false"),
	fitting("integer number", validation+"ExclusiveMaximum=true"),
	fitting("integer number", validation+"MultipleOf=2"),
	fitting("string", validation+"MinLength=0", validation+"MinLength=1"),
	fitting("string", validation+"MaxLength=63", validation+"MaxLength=253"),
	fitting("string", validation+"Pattern=`^[a-z]+$`", validation+`Pattern="^(a|b): #c"`),
	fitting("array", validation+"MinItems=1"),
	fitting("array", validation+"MaxItems=8", "field k8s:maxItems=4"),
	fitting("array", validation+"UniqueItems=true", validation+"UniqueItems=false"),
	fitting("array", "listType=set", "listType=atomic", "k8s:listType=atomic",
		"listType=map\nlistMapKey=a\nlistMapKey=b", "k8s:listType=map\nk8s:listMapKey=a"),
	fitting("array", "field kubebuilder:default={}"),
	fitting("object", validation+"MinProperties=1", validation+"MinProperties=2"),
	fitting("object", validation+"MaxProperties=5", validation+"MaxProperties=6"),
	fitting("object", "mapType=atomic", "mapType=granular", "structType=atomic"),
	fitting("untyped", "structType=atomic", "structType=granular"),
	fitting("string integer", `field default="a"`, "field default=7", "field default=ref(Name)"),
	fitting("string integer number boolean untyped object",
		"field kubebuilder:default=on", "field kubebuilder:default=1.5", `field kubebuilder:default={a: "1", b: {2, 3}}`),
	fitting("", validation+"Enum=a;b", validation+`Enum="1";yes;"a b"`, validation+"Enum=1;2"),
	fitting("", validation+"Format=date-time", validation+"Format=int64"),
	fitting("", "field nullable"),
	fitting("", "field kubebuilder:example=a", "field kubebuilder:example={a: 1}"),
	fitting("", "kubebuilder:title=Title", `kubebuilder:title="A: title"`),
	fitting("", `kubebuilder:externalDocs:url="https://example.com/a"`, `kubebuilder:externalDocs:url="https://example.com/b",description=More`),
	fitting("", "kubebuilder:pruning:PreserveUnknownFields", validation+"XPreserveUnknownFields"),
	fitting("", "field "+validation+"EmbeddedResource", validation+"XEmbeddedResource"),
	fitting("", validation+"XIntOrString"),
	fitting("", "field k8s:immutable", validation+`XValidation:rule="true"`,
		validation+`XValidation:rule="1 < 2",message="is: wrong",reason=FieldValueForbidden`+"\n"+
			validation+`XValidation:rule="!false",messageExpression="'no'"`),
}

// presence holds the markers that say whether a field is required. Any two may stand together.
var presence = []string{"optional", "required", "k8s:optional", "k8s:required", validation + "Optional", validation + "Required"}

var kindChoices = [][]string{
	{"kubebuilder:resource:scope=Cluster", "kubebuilder:resource:shortName=a;b,categories=all", "kubebuilder:resource:singular=one"},
	{"kubebuilder:subresource:status"},
	{"kubebuilder:subresource:scale:specpath=.spec.a,statuspath=.status.b,selectorpath=.status.c"},
	{`kubebuilder:printcolumn:name=A,type=string,JSONPath=".spec.a",priority=1` + "\n" +
		`kubebuilder:printcolumn:name=B,type=date,JSONPath=".metadata.creationTimestamp",description="When"`},
	{`kubebuilder:selectablefield:JSONPath=".spec.a"`},
	{`kubebuilder:metadata:annotations="a.example.com/b=c",labels="d=e"`},
	{"kubebuilder:deprecatedversion", `kubebuilder:deprecatedversion:warning="Use another"`},
}

var comments = []string{
	"", "", "// One line.\n", "// Two paragraphs: the first.\n//\n// The second, with 'quotes' and ü.\n",
	"// Kept.\n// TODO: dropped.\n// Kept too.\n// ---\n// Dropped.\n",
	"// Code:\n// ```\n// ---\n// TODO stays\n// ```\n//   indented\n",
	"/*\n   A block.\n\n     Indented.\n*/\n", "//nolint:all\n// After a directive.\n",
	"// " + strings.Repeat("A long line that is folded. ", 6) + "\n", "// true\n", "// Before a gap.\n//\n",
}

// mark returns some lines as markers, and records them.
func (a *randomAPI) mark(target string, lines ...string) (comment string) {
	for line := range strings.Lines(strings.Join(lines, "\n")) {
		name, _, _ := strings.Cut(strings.TrimSpace(line), "=")
		a.written[name+" on a "+target] = true
		// The name may have ended in that of an argument.
		a.written[name[:max(0, strings.LastIndex(name, ":"))]+" on a "+target] = true
		comment += "// +" + strings.TrimSpace(line) + "\n"
	}
	return comment
}

// markersFor returns random markers that fit a type, for a field or for a type's declaration.
func (a *randomAPI) markersFor(t *goType, target string) string {
	var lines []string
	for _, line := range a.someLines(t, target, 5) {
		lines = append(lines, strings.TrimPrefix(line, "field "))
	}
	if t.item != nil {
		for _, line := range a.someLines(t.item, "type", 2) {
			if keyword, isValidation := strings.CutPrefix(line, validation); isValidation && !strings.Contains(line, "\n") {
				lines = append(lines, validation+"items:"+keyword)
			}
		}
	}
	a.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	return a.mark(target, lines...)
}

// someLines takes one in every few of the choices that need the type, and fewer of those that fit any.
func (a *randomAPI) someLines(t *goType, target string, few int) (lines []string) {
	seen := t.seen
	if t.json != "untyped" && !t.isDeclared && a.oneIn(12) || t.json != "untyped" && target == "field" && a.oneIn(20) {
		seen, lines = t.json, []string{validation + "Type=" + t.json}
	}
	for _, c := range choices {
		line, odds := pick(a, c.lines...), 5*few
		if len(c.needs) > 0 {
			odds = few
		}
		fitsType := len(c.needs) == 0 || slices.Contains(c.needs, seen)
		// Whether this comes after a Type marker is up to chance in controller-gen.
		fitsType = fitsType && (seen == t.seen || !strings.Contains(line, "listType"))
		if fitsType && (target == "field" || !strings.HasPrefix(line, "field ")) && a.oneIn(odds) {
			lines = append(lines, line)
		}
	}
	return lines
}
