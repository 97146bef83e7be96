package vocab

import (
	"reflect"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/markers"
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
		text := "+" + markers.OwnPrefix + rest
		definition := vocabulary.Find(text)
		if definition == nil {
			return
		}
		value, err := vocabulary.Parse(definition, text)
		if err == nil && reflect.TypeOf(value) != reflect.TypeOf(definition.Value) {
			t.Errorf("%q gave a %T", text, value)
		}
		if err != nil && !strings.Contains(err.Error(), "; ") {
			t.Errorf("the error for %q has no fix: %v", text, err)
		}
	})
}
