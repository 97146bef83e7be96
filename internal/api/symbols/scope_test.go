package symbols

import (
	"testing"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestATakenNameGetsTheSuffixUntilItIsFree(t *testing.T) {
	scope := Scope{}
	scope.Reserve("Widget")
	testmodule.Equal(t, "free", scope.ClaimName("Gadget", "Kind"), "Gadget")
	testmodule.Equal(t, "reserved", scope.ClaimName("Widget", "Kind"), "WidgetKind")
	testmodule.Equal(t, "claimed before", scope.ClaimName("Widget", "Kind"), "WidgetKindKind")
}

func TestNamesOfOneStemAreRenamedTogether(t *testing.T) {
	scope := Scope{}
	scope.Reserve("NewWidget")
	typeAndConstructor := func(stem string) []string { return []string{stem, "New" + stem} }
	testmodule.Equal(t, "stem", scope.Claim("Widget", "Kind", typeAndConstructor), "WidgetKind")
	testmodule.Equal(t, "taken", scope, Scope{"NewWidget": true, "WidgetKind": true, "NewWidgetKind": true})
}
