package versions

import (
	"fmt"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

const group = "random.example.com"

// sourceOf returns the files of a module with some APIs, as their author would write them.
func sourceOf(apis []*api) map[string]string {
	files := map[string]string{"crdsmith.yaml": "only: [crd, deepcopy, conversion]\nconversion-webhook: {service: hooks, namespace: system}\n"}
	for _, a := range apis {
		for _, v := range a.versions {
			// Each kind has packages of its own, since two packages cannot hold each other's hubs.
			dir := a.folder(v)
			files[dir+"/doc.go"] = fmt.Sprintf("// +groupName=%s\npackage %s\n", group, v)
			files[dir+"/types.go"] = a.typesOf(v)
			files[dir+"/functions.go"] = a.functionsOf(v)
		}
	}
	return files
}

func (a *api) plural() string               { return strings.ToLower(a.kind) + "s" }
func (a *api) crdName() string              { return a.plural() + "." + group }
func (a *api) folder(version string) string { return "api/" + strings.ToLower(a.kind) + "/" + version }

func (a *api) typesOf(version string) string {
	return a.startOfKind(version) + a.structBody(a.root, version)
}

// startOfKind returns a file up to the kind's own fields.
func (a *api) startOfKind(version string) string {
	source := fmt.Sprintf("package %s\n\nimport metav1 \"k8s.io/apimachinery/pkg/apis/meta/v1\"\n", version)
	source += "import \"k8s.io/apimachinery/pkg/runtime\"\n\nvar _ runtime.Object\n\ntype Span string\n\n"
	source += "// +kubebuilder:object:root=true\n// +kubebuilder:subresource:status\n"
	if version == a.hub {
		source += "// +crdsmith:conversion:hub\n"
	}
	if version == a.stored {
		source += "// +kubebuilder:storageversion\n"
	}
	return source + "type " + a.kind + " struct {\nmetav1.TypeMeta `json:\",inline\"`\nmetav1.ObjectMeta `json:\"metadata,omitempty\"`\n"
}

// structBody returns the rest of a struct's declaration, and then those of the structs in it.
func (a *api) structBody(parent *field, version string) string {
	var own, boxed, inner string
	for _, f := range parent.children {
		name, isBoxed := strings.CutPrefix(f.in[version], "box.")
		if name == "" || f.shape == unknown {
			continue
		}
		if isBoxed {
			boxed += a.fieldOf(f, name, version)
		} else {
			own += a.fieldOf(f, name, version)
		}
		if f.shape >= plainStruct {
			inner += "// +kubebuilder:object:generate=true\ntype T" + f.id + " struct {\n" + a.structBody(f, version)
		}
	}
	if boxed != "" {
		own += "// +optional\nBox Box `json:\"box,omitzero\"`\n"
		inner += "// +kubebuilder:object:generate=true\ntype Box struct {\n" + boxed + "}\n\n"
	}
	return own + "}\n\n" + inner
}

func (a *api) fieldOf(f *field, name, version string) string {
	goType := map[shape]string{
		text: "string", number: "int32", boolean: "bool", words: "[]string", span: "int64",
		plainStruct: "T" + f.id, optionalStruct: "T" + f.id, list: "[]T" + f.id, dictionary: "map[string]T" + f.id,
	}[f.shape]
	if f.shape == span && f.textIn[version] {
		goType = "Span"
	}
	if f.isPointer {
		goType = "*" + goType
	}
	tag, lines := ",omitempty", []string{"+optional"}
	add := func(isWanted bool, markers ...string) {
		if isWanted {
			lines = append(lines, markers...)
		}
	}
	switch {
	case f.isKey():
		tag, lines = "", nil
	case f.shape == plainStruct:
		tag = ",omitzero"
	}
	isOpen := slices.ContainsFunc(f.children, func(child *field) bool { return child.shape == unknown && child.in[version] != "" })
	add(isOpen, "+kubebuilder:pruning:PreserveUnknownFields")
	add(f.defaultValue != "", "+kubebuilder:default="+strings.NewReplacer("[", "{", "]", "}").Replace(f.defaultValue))
	add(f.boundedIn == version, fmt.Sprint("+kubebuilder:validation:Maximum=", maximum))
	add(f.immutableIn == version, "+kubebuilder:validation:MaxLength=20", `+kubebuilder:validation:XValidation:rule="self == oldSelf",message=immutable`)
	add(f.shape == list && f.keyedIn[version], "+listType=map", "+listMapKey="+itemKey)
	if own, inHub := f.in[version], f.in[a.hub]; inHub != "" && inHub != own && f.isIn(a.hub) {
		add(strings.HasPrefix(own, "box."), "+crdsmith:conversion:as=.spec."+inHub)
		add(!strings.HasPrefix(own, "box."), "+crdsmith:conversion:as="+inHub)
	}
	var source string
	for _, line := range lines {
		source += "// " + line + "\n"
	}
	return source + fmt.Sprintf("F%s %s `json:\"%s%s\"`\n", f.id, goType, name, tag)
}

// functionsOf returns the functions between seconds and the Span of a spoke or of its hub.
func (a *api) functionsOf(version string) string {
	source := "package " + version + "\n"
	if version == a.hub {
		return source
	}
	source += fmt.Sprintf("import (\"fmt\"; \"time\"; \"k8s.io/apimachinery/pkg/conversion\"; hub %q)\n", testmodule.Path+"/"+a.folder(a.hub))
	for _, span := range [][2]string{{version, "Span"}, {a.hub, "hub.Span"}} {
		source += fmt.Sprintf(`
func Convert_%[1]s_Span_To_int64(in *%[2]s, out *int64, _ conversion.Scope) error {
	duration, err := time.ParseDuration(string(*in))
	*out = int64(duration / time.Second)
	return err
}

func Convert_int64_To_%[1]s_Span(in *int64, out *%[2]s, _ conversion.Scope) error {
	*out = %[2]s(fmt.Sprint(*in, "s"))
	return nil
}
`, span[0], span[1])
	}
	return source
}
