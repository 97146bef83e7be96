package config

import (
	"os"
	"slices"
	"testing"
)

// testdata/v1.yaml is a file as users store it, and must open in every release.
func TestTheFirstFormatOpensWhole(t *testing.T) {
	content, err := os.ReadFile("testdata/v1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	c, problems := Parse(FileName, content)
	again, err := Marshal(c)
	if len(problems) > 0 || err != nil || string(again) != string(content) {
		t.Errorf("%v, %v; read as:\n%s", problems, err, again)
	}
}

func TestFlagsWinAndKeepTheirOwnFolder(t *testing.T) {
	c, _ := Parse(FileName, []byte("strict: true\ncrd-dir: a\nrbac-dir: b"))
	c.resolvePaths("/module")
	given := Config{Lenient: true, CRDDir: "c"}
	c.Override(given, given.NonZeroKeys(), "/module/api")
	if c.Strict || !c.Lenient || c.CRDDir != "/module/api/c" || c.RBACDir != "/module/b" {
		t.Errorf("got %+v", c)
	}
}

func TestEditorsMaySaveTheFileTheirWay(t *testing.T) {
	for _, content := range []string{"only: [crd, rbac]", "\ufeff# Größe\r\nonly:\r\n- crd\r\n- rbac\r\n", "---\nonly: crd, rbac\n...\n"} {
		if c, problems := Parse(FileName, []byte(content)); len(problems) > 0 || !slices.Equal(c.Only, []string{CRD, RBAC}) {
			t.Errorf("%q gave %v, %v", content, c.Only, problems)
		}
	}
}

func FuzzParse(f *testing.F) {
	whole, err := os.ReadFile("testdata/v1.yaml")
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range []string{string(whole), "only: crd,rbac", "accept: &a [*a]", "rules: {a: b}", "a: b\n---\nc: d", "max-desc-len: 1.5", "tags: [[]]"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		c, problems := Parse(FileName, content)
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
