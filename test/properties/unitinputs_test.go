package properties

import (
	"fmt"
	"strings"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// groupInputs returns a project of four groups, and some contents for each file. The first is the usual one,
// and "" is no file. The others make and break every sort of tie between packages.
func groupInputs(generators string) map[string][]string {
	const (
		copies = "// +kubebuilder:object:generate=true\n"
		stored = "// +kubebuilder:storageversion"
		price  = `Price common.Money 'json:"price"'`
		tags   = `Tags *plain.Tags 'json:"tags,omitempty"'`
		rule   = "package control\n\n// +kubebuilder:rbac:groups=%s.example.com,resources=%s,verbs=get\n"
	)
	doc := func(group, version, markers string) string {
		return fmt.Sprintf("%s// +groupName=%s.example.com\npackage %s\n", markers, group, version)
	}
	money := func(markers, field string) string {
		return withImports("common", fmt.Sprintf("%s\ntype Money struct {\n%s\nUnits []int32 'json:\"units\"'\n}", markers, field))
	}
	return map[string][]string{
		config.FileName: {
			generators, generators + "tags: extra\n", generators + "exclude: [./api/common]\n", generators + "exclude: [./api/farm/...]\n",
			generators + "builders: local\n", generators + "packages: [./api/common, ./...]\n",
		},

		// Shared types, with deepcopy markers and without.
		"api/common/doc.go": {copies + "package common\n", "package common\n", "// +kubebuilder:object:generate=false\npackage common\n"},
		"api/common/money.go": {
			money("", ""), money("// Money has a comment.", ""), money("", tags), money("// +kubebuilder:object:generate=false", ""),
			money("", "// +optionl\n"+`Note string 'json:"note"'`), money("", `Rate float64 'json:"rate"'`),
			money("", "// +crdsmith:column\n"+`Note string 'json:"note"'`), "package common\n\ntype Money struct {",
		},
		"api/common/text.go": {"", "package common\n\nfunc (Money) MarshalText() ([]byte, error) { return nil, nil }\n"},
		"plain/tags.go": {
			withImports("plain", `type Tags struct { All []string 'json:"all"' }`),
			withImports("plain", `type Tags struct { All map[string]string 'json:"all"' }`),
			withImports("plain", `type Tags struct { One string 'json:"one"' }`),
		},

		// Structs whose builders want the same name, and a package whose builders want the folder of those for api/common.
		"api/common/rules.go": {withImports("common", `type Rule struct { A int32 'json:"a"' }
type rule struct { B int32 'json:"b"' }
type Inner struct { Rule rule 'json:"rule"' }`)},
		"old/api/common/note.go": {withImports("common", `type Note struct { Text string 'json:"text"' }`)},

		// A type that a build tag chooses.
		"sized/small.go": {"//go:build !extra\n\npackage sized\n\ntype Count int32\n", "//go:build !extra\n\npackage sized\n\ntype Count uint8\n"},
		"sized/large.go": {"//go:build extra\n\npackage sized\n\ntype Count int64\n", "//go:build extra\n\npackage sized\n\ntype Count string\n"},

		// Constants that an enum of another package takes its values from.
		"names/names.go": {"package names\n\nconst Ripe = \"ripe\"\n", "package names\n\nconst Ripe = \"done\"\n", "package names\n"},
		"api/farm/v1/phase.go": {
			withImports("v1", "// +k8s:enum\ntype Phase string\n\nconst (\nSown Phase = \"sown\"\nRipe Phase = names.Ripe\n)"),
			withImports("v1", "// +kubebuilder:validation:Enum=sown\ntype Phase string\n\nconst Ripe = Phase(names.Ripe)"),
		},

		"api/farm/v1/doc.go": {doc("farm", "v1", copies), doc("farm", "v1", ""), doc("bank", "v1", copies), doc("bank.rural", "v1", copies), doc("farm", "v1", copies+"// +groupGoName=Shop\n")},
		"api/farm/v1/plot.go": {
			groupKind("v1", "Plot", "", price, `Phase Phase 'json:"phase"'`),
			groupKind("v1", "Plot", "", tags, `Phase Phase 'json:"phase"'`, `Count sized.Count 'json:"count"'`),
		},
		"api/shop/v1/doc.go":  {doc("shop", "v1", copies)},
		"api/shop/v1/cart.go": {groupKind("v1", "Cart", stored, price), groupKind("v1", "Cart", stored, tags), groupKind("v1", "Cart", "", price), groupKind("v1", "Cart", stored, `Inner common.Inner 'json:"inner"'`)},
		"api/shop/v2/doc.go":  {doc("shop", "v2", copies), doc("mall", "v2", copies), "//go:build extra\n\n" + doc("shop", "v2", copies)},
		"api/shop/v2/cart.go": {groupKind("v2", "Cart", ""), groupKind("v2", "Cart", "", `Phase farm.Phase 'json:"phase"'`), ""},
		"api/bank/v1/doc.go":  {doc("bank", "v1", copies)},
		"api/bank/v1/loan.go": {
			groupKind("v1", "Loan", "", `Count sized.Count 'json:"count"'`),
			groupKind("v1", "Loan", "", `Plot *farm.Plot 'json:"plot,omitempty"'`),
			groupKind("v1", "Loan", "// +crdsmith:rbac:role=viewer,access=read", tags),
			groupKind("v1", "Loan", "// +kubebuilder:resource:path=credits,shortName=c"),
			groupKind("v1", "Loan", "// +kubebuilder:subresource:status", `Status common.Rule 'json:"status"'`),
			groupKind("v1", "Loan", "", `Note old.Note 'json:"note"'`),
		},
		"api/bank/v1/help.go": {"", withImports("v1", "func (*Loan) Secure(farm.Plot) {}"), withImports("v1", "type Pledge struct{ Plots []farm.Plot }")},
		"api/post/v1/doc.go":  {doc("post", "v1", copies), ""},
		"api/post/v1/mail.go": {groupKind("v1", "Mail", "", price), groupKind("v1", "Mail", "// +genclient", price), groupKind("v1", "Mail", "// It has no +genclient.", `Rule common.Rule 'json:"rule"'`), ""},

		"control/rbac.go":    {fmt.Sprintf(rule, "bank", "loans"), fmt.Sprintf(rule, "bank", "loan"), fmt.Sprintf(rule, "shop", "carts/status"), "package control\n"},
		"control/logic.go":   {withImports("control", "func Secure(farm.Plot) {}")},
		"unmarked/unused.go": {"package unmarked\n"},
	}
}

func groupKind(version, name, markers string, fields ...string) string {
	return withImports(version, fmt.Sprintf(`// +kubebuilder:object:root=true
%s
type %s struct {
	metav1.TypeMeta   'json:",inline"'
	metav1.ObjectMeta 'json:"metadata,omitempty"'
	%s
}

// +kubebuilder:object:root=true
type %[2]sList struct {
	metav1.TypeMeta 'json:",inline"'
	metav1.ListMeta 'json:"metadata,omitempty"'
	Items []%[2]s 'json:"items"'
}`, markers, name, strings.Join(fields, "\n")))
}

// withImports returns a file with the declarations, and the imports that they use.
func withImports(pkg, declarations string) string {
	text := "package " + pkg + "\n\n"
	if strings.Contains(declarations, "metav1.") {
		text += "import metav1 \"k8s.io/apimachinery/pkg/apis/meta/v1\"\n"
	}
	for _, imported := range [][2]string{{"common", "api/common"}, {"farm", "api/farm/v1"}, {"names", "names"}, {"old", "old/api/common"}, {"plain", "plain"}, {"sized", "sized"}} {
		if strings.Contains(declarations, imported[0]+".") {
			text += fmt.Sprintf("import %s \"%s/%s\"\n", imported[0], testmodule.Path, imported[1])
		}
	}
	return goSource(text + "\n" + declarations + "\n")
}
