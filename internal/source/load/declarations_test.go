package load_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/crdsmith/crdsmith/generators/webhook"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/internal/testmodule"
	"github.com/crdsmith/crdsmith/internal/testmodule/fixture"
	"github.com/crdsmith/crdsmith/markers"
)

// parsePackage loads source for a generator that builds no schema, so that any Go will do.
func parsePackage(t *testing.T, source string) *load.Package {
	prog := fixture.Model(t, fixture.Files{"api/types.go": source}, webhook.Generator).Program
	return prog.Requested()[0]
}

func TestMarkersHaveAnOwnerAndAPosition(t *testing.T) {
	p := parsePackage(t, `// +groupName=a.example.com
// +versionName=v2
package api

// +kubebuilder:validation:MinProperties=1
// +kubebuilder:rbac:groups=a,resources=b,verbs=get

// +groupName=in.the.doc.comment
type Spec struct {
	//	+optional
	A string // +nullable
	// +kubebuilder:validation:MinLength=many
	// +acme:other
	B string
}

//line elsewhere.go:100
/* +optional */

// +listType=set
type Names []string
`)
	var got []string
	for _, m := range p.Comments {
		state := "on the " + string(m.Target())
		switch {
		case m.Node == nil:
			state = "on nothing"
		case m.Def == nil:
			state = "unknown"
		case m.Err != nil:
			state = "broken"
		}
		got = append(got, fmt.Sprintf("%d:%d %s", m.Pos.Line, m.Pos.Column, state))
	}
	testmodule.Equal(t, "lines", got, []string{
		"1:4 on the package", "2:4 on the package", "5:4 on the type", "6:4 on the package",
		"8:4 on nothing", "10:5 on the field", "11:14 on nothing", "12:5 broken", "13:5 unknown", "20:4 on the type",
	})
	testmodule.Equal(t, "usable markers of B", len(p.Type("Spec").Fields[1].Markers), 0)
	group, version, _ := p.GroupVersion()
	testmodule.Equal(t, "apiVersion", group+"/"+version, "a.example.com/v2")
}

func TestWinner(t *testing.T) {
	named := func(name string) *markers.Definition {
		return markers.Where(func(d *markers.Definition) bool { return d.Name == name })[0]
	}
	const none = -1
	for _, c := range []struct {
		asked string
		lines []string
		want  int
	}{
		{"groupName", []string{"groupName", "groupName"}, 0},
		{"listType", []string{"listType", "listType"}, 1},
		{"listType", []string{"listType", "k8s:listType", "mapType"}, 1},
		{"listMapKey", []string{"listMapKey", "listMapKey"}, 0},
		{"default", []string{"kubebuilder:default", "default"}, 0},
		{"required", []string{"required", "optional", "k8s:required"}, 1},
		{"listType", []string{"mapType"}, none},
	} {
		var lines load.Markers
		for _, name := range c.lines {
			lines = append(lines, &load.Marker{Def: named(name)})
		}
		winner := lines.Winner(named(c.asked))
		testmodule.Equal(t, fmt.Sprint(c.asked, " in ", c.lines), slices.Index(lines, winner), c.want)
	}
}

func TestJSONTags(t *testing.T) {
	type meaning struct {
		name               string
		omitted, omitEmpty bool
	}
	for tag, want := range map[string]meaning{
		`yaml:"a"`:                    {omitted: true},
		`json:"-"`:                    {name: "-", omitted: true},
		`json:"-,"`:                   {name: "-"},
		`json:""`:                     {},
		`json:"a,inline"`:             {name: "a"},
		`json:"omitempty"`:            {name: "omitempty"},
		`yaml:"b" json:"a,omitempty"`: {name: "a", omitEmpty: true},
	} {
		parsed := load.ParseJSONTag(tag)
		testmodule.Equal(t, tag, meaning{parsed.Name, parsed.Omitted(), parsed.Has("omitempty")}, want)
	}
}

func TestDeclarations(t *testing.T) {
	p := parsePackage(t, `// +groupName=a.example.com
package api

const Limit, other = 1, 2

type (
	Box[T any] struct{}
	Sizer      interface{ Size() int }
	Outer      struct {
		*Box[int]
		A, B string 'json:"a"'
	}
)

func (*Box[T]) Open() {}

func New() { type local struct{} }
`)
	want := []string{"Box", "Box.Open", "Limit", "New", "Outer", "Sizer", "Sizer.Size", "other"}
	testmodule.Equal(t, "declared", slices.Sorted(maps.Keys(p.Declared)), want)
	var fields []string
	for _, field := range p.Type("Outer").Fields {
		fields = append(fields, fmt.Sprintf("%s %t %q", field.Name, field.Embedded, field.JSON.Name))
	}
	testmodule.Equal(t, "fields", fields, []string{`Box true ""`, `A false "a"`, `B false "a"`})
}
