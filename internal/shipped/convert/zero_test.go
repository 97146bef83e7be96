package convert

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/conversion"
)

// retypedKind has a hub that tells a timeout of 0 from none, and an old version whose Go clients drop a zero.
func retypedKind[Old any](fromHub func(int64) Old, toHub func(Old) int64) *Kind {
	rootOf := func(timeout *Field) *Field {
		return &Field{Form: Struct, Fields: []*Field{{Name: "spec", Form: Struct, Fields: []*Field{timeout}}}}
	}
	k := &Kind{Group: "example.com", Name: "Test", Versions: []*Version{
		{Name: "old", Root: rootOf(&Field{Name: "timeout", Retyped: true, ToHub: "to", FromHub: "from", DropsZero: true})},
		{Name: "hub", Root: rootOf(&Field{Name: "timeout", KeepsZero: true})},
	}}
	Provide[object](k, "old", Functions{
		"to":   Func(func(in *Old, out *int64, _ conversion.Scope) error { *out = toHub(*in); return nil }),
		"from": Func(func(in *int64, out *Old, _ conversion.Scope) error { *out = fromHub(*in); return nil }),
	})
	return k
}

func TestAZeroComesBackOnlyIfTheOldClientCouldNotSeeIt(t *testing.T) {
	for want, k := range map[string]*Kind{
		`{}`:            retypedKind(func(n int64) string { return fmt.Sprint(n, "s") }, func(string) int64 { return 0 }),
		`{"timeout":0}`: retypedKind(func(n int64) int32 { return int32(n) }, func(n int32) int64 { return int64(n) }),
	} {
		old, err := k.Convert(objectOf("hub", `{"timeout":0}`, nil), "old")
		if err != nil {
			t.Fatal(err)
		}
		old["spec"] = object{}
		hub, err := k.Convert(old, "hub")
		if err != nil {
			t.Fatal(err)
		}
		expect(t, hub, want, "")
	}
}
