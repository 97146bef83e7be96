package vocab

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func FuzzOwnMarkers(f *testing.F) {
	for _, seed := range []string{
		"resource", "resource:plural=a,scope=cluster,shortName=a;b,status=False", "scale:replicas", `column:name="A, b",priority=1`, "structType=Atomic",
		`override:path="a[*].b",listMapKeys={a,b},enum=1;two`, `override:enum={1,"a"}`, "rbac:role=a,access=read;Status", "ignore=a;b", "override:path=`",
	} {
		f.Add(seed)
	}
	vocabulary, err := New()
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, rest string) {
		text := "+" + OwnPrefix + rest
		for _, target := range vocabulary.Targets(text) {
			definition := vocabulary.Lookup(text, target)
			value, err := Parse(definition, text)
			if err == nil && reflect.TypeOf(value) != definition.Output {
				t.Errorf("%q gave a %T", text, value)
			}
			if err != nil && !strings.Contains(err.Error(), "; ") {
				t.Errorf("the error for %q has no fix: %v", text, err)
			}
		}
	})
}

func TestEveryMarkerHasHelp(t *testing.T) {
	vocabulary, err := New()
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range vocabulary.Entries() {
		lacksArgument := slices.ContainsFunc(entry.Arguments, func(a Argument) bool { return a.Summary == "" })
		if entry.Summary == "" || lacksArgument && strings.HasPrefix(entry.Name, OwnPrefix) {
			t.Errorf("+%s lacks help: %+v", entry.Name, entry)
		}
	}
}
