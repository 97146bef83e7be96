package project

import (
	"errors"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/crdsmith/crdsmith/internal/adopt/controllergen"
	"github.com/crdsmith/crdsmith/internal/api/schema"
	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func parse(content string) (*config.Config, []diag.Diagnostic) {
	return Catalog.Parse(config.FileName, []byte(content))
}

// testdata/v1.yaml is a file as users store it, and must open in every release.
func TestTheFirstFormatOpensWhole(t *testing.T) {
	content := testmodule.Read(t, "testdata")["v1.yaml"]
	c, problems := parse(content)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	values := c.Decisive()
	maps.Copy(values, config.ValuesOf(c.General))
	again, err := Catalog.Marshal(values)
	testmodule.Check(t, err)

	var stored, read map[string]any
	testmodule.Check(t, errors.Join(yaml.Unmarshal([]byte(content), &stored), yaml.Unmarshal(again, &read)))
	// The file's value has become the default, which Marshal leaves out.
	read["embedded-object-meta"] = config.Get[schema.Options](c).EmbeddedObjectMeta
	if !reflect.DeepEqual(stored, read) {
		t.Errorf("read as:\n%s", again)
	}
}

func open(t *testing.T, stored string, given config.Values) *Project {
	t.Helper()
	root := t.TempDir()
	testmodule.Write(t, root, map[string]string{"go.mod": "module example.com/m", config.FileName: stored})
	p, err := Open(Invocation{Dir: filepath.Join(root, "api"), Given: given})
	testmodule.Check(t, err)
	return p
}

func TestGivenValuesWinAndKeepTheirOwnFolder(t *testing.T) {
	p := open(t, "strict: true\ncrd-dir: a\nrbac-dir: b", config.Values{"lenient": true, "crd-dir": "c"})
	got := config.Get[controllergen.Settings](p.Config)
	if p.Config.Strict || !p.Config.Lenient {
		t.Errorf("got %+v", p.Config.General)
	}
	if got.CRDDir != filepath.Join(p.Dir, "c") || got.RBACDir != filepath.Join(p.Dir, "..", "b") {
		t.Errorf("got %+v", got)
	}
}

func TestEveryKeyCanBeSetBackToItsDefault(t *testing.T) {
	given := config.Values{}
	for _, setting := range Catalog.Settings() {
		given[setting.Key] = nil
	}
	p := open(t, testmodule.Read(t, "testdata")["v1.yaml"], given)
	want, err := Catalog.Defaults().With(Catalog.Defaults().Decisive(), filepath.Dir(p.Dir))
	testmodule.Check(t, err)
	if !reflect.DeepEqual(p.Config.Decisive(), want.Decisive()) || !reflect.DeepEqual(p.Config.General, want.General) {
		t.Errorf("got  %+v\nwant %+v", p.Config, want)
	}
}

func TestEditorsMaySaveTheFileTheirWay(t *testing.T) {
	for _, content := range []string{
		"only: [crd, rbac]",
		"\ufeff# Größe\r\nonly:\r\n- crd\r\n- rbac\r\n",
		"---\nonly: crd, rbac\n...\n",
	} {
		if c, problems := parse(content); len(problems) > 0 || !slices.Equal(c.Only, []string{"crd", "rbac"}) {
			t.Errorf("%q gave %v, %v", content, c.Only, problems)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		testmodule.Read(f, "testdata")["v1.yaml"],
		"only: crd,rbac", "accept: &a [*a]", "rules: {a: b}", "a: b\n---\nc: d", "max-desc-len: 1.5", "tags: [[]]",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		c, problems := parse(content)
		for _, problem := range problems {
			if problem.Pos.Line < 1 {
				t.Errorf("no line in %v", problem)
			}
		}
		if err := c.Check(); len(problems) == 0 && err != nil {
			t.Errorf("the file passed, but %v", err)
		}
	})
}
