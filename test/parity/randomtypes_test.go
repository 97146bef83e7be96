package parity

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// goType is a type as one package writes it.
type goType struct {
	expr string
	// json is the type of its schema, and seen the type that controller-gen knows when it applies
	// the markers of a field. Either may be "untyped".
	json, seen string
	// item is set for a list that is written out.
	item *goType
	// isDeclared says that it has a name. The other three describe its underlying Go type.
	isDeclared, isBasic, isContainer, isPointer bool
	// isEncoded says that it has a method for its JSON or its text.
	isEncoded bool
	// fields is set for a struct that can be inlined.
	fields []goField
	// size is about how many nodes its schema has.
	size int
}

type goField struct {
	name string
	*goType
	// home is the package that can spell its type.
	home *randomPackage
}

// randomPackage is a package while it is written.
type randomPackage struct {
	name, source string
	declared     []*goType
}

// randomAPI is a module with two versions of a group, and a package of types that both use.
type randomAPI struct {
	*rand.Rand
	shared, v1, next *randomPackage
	names            int
	// written holds the markers so far, in the form of crdMarkers.
	written map[string]bool
}

func newRandomAPI(random *rand.Rand, written map[string]bool) *randomAPI {
	return &randomAPI{Rand: random, written: written,
		shared: &randomPackage{name: "shared"}, v1: &randomPackage{name: "v1"}, next: &randomPackage{name: "next"}}
}

func (a *randomAPI) oneIn(n int) bool { return a.IntN(n) == 0 }

func pick[T any](a *randomAPI, items ...T) T { return items[a.IntN(len(items))] }

func (a *randomAPI) newName(prefix string) string {
	a.names++
	return fmt.Sprint(prefix, a.names)
}

const imports = `
import (
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
)
`

const objectFields = "metav1.TypeMeta `json:\",inline\"`\nmetav1.ObjectMeta `json:\"metadata,omitempty\"`\n"

func (a *randomAPI) sources() map[string]string {
	const group, importShared = "groupName=random.example.com", "import \"" + ModulePath + "/shared\"\n"
	file := func(p *randomPackage, more string, markers ...string) string {
		return a.mark("package", markers...) + "package " + p.name + "\n" + imports + more + p.source
	}
	skipped := &randomPackage{name: "skipped", source: "type Skipped struct {\n" + objectFields + "}\n"}
	return map[string]string{
		"shared/types.go":  file(a.shared, ""),
		"v1/types.go":      file(a.v1, importShared, group, validation+"Required"),
		"next/types.go":    file(a.next, importShared, group, "versionName=v2", validation+"Optional"),
		"skipped/types.go": file(skipped, "", group, "kubebuilder:skip"),
	}
}

func (a *randomAPI) addKind() {
	name := a.newName("Kind")
	var markers []string
	for _, alternatives := range kindChoices {
		if a.oneIn(4) {
			markers = append(markers, pick(a, alternatives...))
		}
	}
	if a.oneIn(4) {
		a.declareKind(a.next, name, pick(a, "kubebuilder:unservedversion", "kubebuilder:skipversion", "kubebuilder:subresource:status"))
		markers = append(markers, "kubebuilder:storageversion")
	}
	a.declareKind(a.v1, name, markers...)
}

func (a *randomAPI) declareKind(p *randomPackage, name string, markers ...string) {
	t := &goType{json: "object", seen: "object"}
	body, oneOf := a.structBody(p, t, 0)
	comment := pick(a, comments...) + a.mark("type", markers...) + a.markersFor(t, "type") + oneOf
	p.source += fmt.Sprintf("\n%stype %s struct {\n%s%s}\n", comment, name, objectFields, body)
}

var basicTypes = map[string][]string{
	"string": {"string"}, "boolean": {"bool"}, "number": {"float32", "float64"},
	"integer": {"int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16", "uint32", "uint64", "rune"},
}

// libraryTypes holds those with a fixed schema, and a few ordinary ones.
var libraryTypes = []goType{
	{expr: "metav1.Time", json: "string"}, {expr: "metav1.MicroTime", json: "string"}, {expr: "metav1.Duration", json: "string"},
	{expr: "metav1.ObjectMeta", json: "object"}, {expr: "metav1.Condition", json: "object"}, {expr: "metav1.LabelSelector", json: "object"},
	{expr: "resource.Quantity", json: "untyped"}, {expr: "intstr.IntOrString", json: "untyped"}, {expr: "apiextensionsv1.JSON", json: "untyped"},
	{expr: "runtime.RawExtension", json: "object"}, {expr: "unstructured.Unstructured", json: "object"},
	{expr: "corev1.SecretKeySelector", json: "object"}, {expr: "corev1.ResourceList", json: "object", isContainer: true},
	{expr: "types.UID", json: "string", isBasic: true}, {expr: "corev1.Protocol", json: "string", isBasic: true},
}

// imported returns a declared type as another package sees it.
func imported(t goType, qualifier string) *goType {
	t.expr, t.isDeclared = qualifier+t.expr, true
	if t.seen = "untyped"; t.isContainer {
		t.seen = t.json
	}
	return &t
}

// anyType returns a type for a package to use, and declares what that takes.
func (a *randomAPI) anyType(p *randomPackage, depth int) *goType {
	if depth > 3 {
		return a.basicType()
	}
	switch a.IntN(12) {
	case 0, 1:
		return a.basicType()
	case 2:
		return imported(pick(a, libraryTypes...), "")
	case 3:
		pointer := *a.anyType(p, depth+1)
		pointer.expr, pointer.isPointer, pointer.isBasic, pointer.isContainer = "*"+pointer.expr, true, false, false
		return &pointer
	case 4, 7:
		item, brackets := a.anyType(p, depth+1), pick(a, "[]", "[]", "[2]")
		return &goType{expr: brackets + item.expr, json: "array", seen: "array", item: item, isContainer: brackets == "[]", size: item.size + 1}
	case 5:
		value := a.anyType(p, depth+1)
		key := pick(a, "string", "string", "corev1.ResourceName")
		return &goType{expr: "map[" + key + "]" + value.expr, json: "object", seen: "object", isContainer: true, size: value.size + 1}
	case 6:
		// A declaration that names it would contradict itself in controller-gen.
		return &goType{expr: "[]byte", json: "string", seen: "string", isPointer: true}
	}
	return a.declaredType(p, depth)
}

func (a *randomAPI) basicType() *goType {
	json := pick(a, "string", "string", "integer", "integer", "boolean", "number")
	return &goType{expr: pick(a, basicTypes[json]...), json: json, seen: json, isBasic: true}
}

// declaredType returns a new or an earlier type, of the package itself or of the shared one.
func (a *randomAPI) declaredType(p *randomPackage, depth int) *goType {
	if p != a.shared && a.oneIn(4) {
		return imported(*a.declaredType(a.shared, depth), "shared.")
	}
	if len(p.declared) > 0 && a.oneIn(3) {
		if earlier := pick(a, p.declared...); earlier.size < 30 {
			return earlier
		}
	}
	var t *goType
	switch name := a.newName("T"); a.IntN(10) {
	case 0:
		t = a.declareEncoded(p, name)
	case 1:
		t = a.declareEnum(p, name)
	case 2, 3, 4, 5:
		t = a.declareAs(p, name, a.anyType(p, depth+1))
	default:
		t = a.declareStruct(p, name, depth)
	}
	t.isDeclared = true
	p.declared = append(p.declared, t)
	return t
}

// declareAs writes `type A B` or `type A = B`.
func (a *randomAPI) declareAs(p *randomPackage, name string, meant *goType) *goType {
	t := *meant
	t.expr, t.item = name, nil
	if t.isPointer {
		return a.declareEnum(p, name)
	}
	// controller-gen cannot follow an alias of a list or map that is written out, or of another package's scalar.
	canBeAlias := meant.isBasic && !strings.Contains(meant.expr, ".") || meant.isDeclared && !meant.isBasic
	sign := ""
	if canBeAlias && a.oneIn(3) {
		sign = "= "
	}
	if t.isContainer || !t.isBasic {
		t.seen = imported(t, "").seen
	}
	// Nor does it know the schema type of an alias that has such a method.
	var markers string
	if sign == "" || !meant.isEncoded {
		markers = a.markersFor(meant, "type")
	}
	p.source += fmt.Sprintf("\n%s%stype %s %s%s\n", pick(a, comments...), markers, name, sign, meant.expr)
	return &t
}

func (a *randomAPI) declareEnum(p *randomPackage, name string) *goType {
	p.source += fmt.Sprintf("\n%s%stype %s string\n\nconst (\n%[3]sB %[3]s = \"b\"\n%[3]sA %[3]s = `a`\n)\n",
		pick(a, comments...), a.mark("type", "k8s:enum"), name)
	return &goType{expr: name, json: "string", seen: "string", isBasic: true}
}

// declareEncoded writes a type with a method for its JSON or its text.
func (a *randomAPI) declareEncoded(p *randomPackage, name string) *goType {
	t := &goType{expr: name, json: "string", seen: "untyped", isBasic: a.oneIn(2), isEncoded: true}
	method, markers := "MarshalText", a.markersFor(&goType{json: "untyped", seen: "string"}, "type")
	if a.oneIn(2) {
		method, markers = "MarshalJSON", markers+a.mark("type", validation+"Type=string")
	}
	underlying := "struct{ hidden func() }"
	if t.isBasic {
		underlying, t.seen = "int32", "string"
	}
	p.source += fmt.Sprintf("\n%s%stype %s %s\n\nfunc (%s%[3]s) %[6]s() ([]byte, error) { return nil, nil }\n",
		pick(a, comments...), markers, name, underlying, pick(a, "", "*"), method)
	return t
}

func (a *randomAPI) declareStruct(p *randomPackage, name string, depth int) *goType {
	t := &goType{expr: name, json: "object", seen: "object"}
	body, oneOf := a.structBody(p, t, depth)
	if a.oneIn(20) {
		body += a.mark("field", "kubebuilder:pruning:PreserveUnknownFields") + fmt.Sprintf("Next *%s `json:\"%s,omitempty\"`\n", name, a.newName("f"))
	}
	p.source += fmt.Sprintf("\n%s%s%stype %s struct {\n%s}\n", pick(a, comments...), a.markersFor(t, "type"), oneOf, name, body)
	t.seen = "untyped"
	return t
}

// structBody returns a struct's fields, and any markers for the struct that name those.
func (a *randomAPI) structBody(p *randomPackage, t *goType, depth int) (body, oneOf string) {
	var optional, embedded []string
	for range a.IntN(6) {
		field := goField{a.newName("f"), a.anyType(p, depth+1), p}
		t.size += field.size + 1
		markers := a.markersFor(field.goType, "field")
		if field.fields != nil && field.isDeclared && strings.Count(field.expr, "*") < 2 && a.oneIn(2) {
			if name := strings.TrimPrefix(field.expr, "*"); !slices.Contains(embedded, name) {
				body += fmt.Sprintf("%s%s%s `json:%q`\n", pick(a, comments...), markers, field.expr, pick(a, ",inline", ""))
				t.fields, embedded = append(t.fields, field.fields...), append(embedded, name)
			}
			continue
		}
		// The field may hide one that is inlined.
		if len(t.fields) > 0 && a.oneIn(6) {
			if hidden := pick(a, t.fields...); hidden.home == p {
				field, markers = hidden, a.markersFor(hidden.goType, "field")
			}
		}
		if a.oneIn(20) {
			markers = a.mark("field", validation+"Schemaless") + a.markersFor(&goType{json: field.json, seen: "untyped"}, "field")
		}
		options := pick(a, "", ",omitempty", ",omitempty", ",omitzero")
		statesPresence := a.oneIn(3)
		if statesPresence {
			markers += a.mark("field", pick(a, presence...), pick(a, presence...))
		}
		// A field that may go into a OneOf is never hidden, since the other one may be required.
		if !statesPresence && options != "" && !slices.Contains(t.fields, field) && a.oneIn(2) {
			optional = append(optional, field.name)
		} else {
			t.fields = append(t.fields, field)
		}
		body += fmt.Sprintf("%s%s%s %s `json:\"%s%s\"`\n", pick(a, comments...), markers, a.newName("F"), field.expr, field.name, options)
	}
	body += pick(a, "", "", "", "Ignored chan int `json:\"-\"`\n", "private func()\n", "Dash string `json:\"-,\"`\n")
	for _, marker := range []string{"AtLeastOneOf", "ExactlyOneOf", "AtMostOneOf"} {
		if len(optional) > 1 && a.oneIn(4) {
			oneOf += a.mark("type", validation+marker+"="+strings.Join(optional, ";"))
		}
	}
	return body, oneOf
}
