package markerset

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
		"override:minimum=-1.5,maximum=9,minLength=1,maxLength=2,minItems=0,maxItems=1,minProperties=1,maxProperties=2",
		"override:pattern=`^a,b$`,format=ipv4,default={a: {1,2}},nullable=true,required=false,description=\"\"",
		`override:rule="self != 'a'",message=no,preserveUnknownFields=true,dropDescriptions=true,remove,featureGate=A`,
		"union:member:value=A,optional=true", "union:discriminator", "featureGate=A", "column:condition=Ready",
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
