package vet

import (
	"go/ast"
	"go/constant"
	"go/types"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"sigs.k8s.io/controller-tools/pkg/webhook"

	"github.com/crdsmith/crdsmith/internal/api/model"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/check/vet/needs"
	"github.com/crdsmith/crdsmith/internal/server/builtin"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

var webhookPath = rule{Rule: aboutCalls("webhook-path", diag.Warning,
	"A webhook's path just misses the one that controller-runtime's builder serves for its kind, and no code names it.")}

// hookedKind is a kind that the code gives to controller-runtime's webhook builder.
type hookedKind struct{ group, version, name, plural string }

func checkWebhookPaths(in Input, report *diag.List) {
	var hooks load.Markers
	for _, m := range in.Models {
		for _, p := range m.Program.Roots {
			if p.Owned {
				hooks = append(hooks, p.Markers.All(markers.Webhook)...)
			}
		}
	}
	if len(hooks) == 0 || !in.IsWhole {
		return
	}
	kinds, texts := hookedKinds(in), textsIn(in.Packages)
	for _, m := range hooks {
		hook := m.Value.(webhook.Config)
		var served []string
		for _, k := range kinds {
			isItsGroup := slices.Contains(hook.Groups, k.group) || k.group == "" && slices.Contains(hook.Groups, "core")
			if isItsGroup && slices.Contains(hook.Resources, k.plural) && slices.Contains(hook.Versions, k.version) {
				served = append(served, model.WebhookPath(hook.Mutating, k.group, k.version, k.name))
			}
		}
		if len(served) == 0 || slices.Contains(served, hook.Path) || texts[hook.Path] {
			continue
		}
		if strings.HasPrefix(hook.Path, "/validate-") || strings.HasPrefix(hook.Path, "/mutate-") || suggest.IsTypo(hook.Path, served[0]) {
			report.Addf(webhookPath.Rule, m.Pos, "nothing serves %s, so the webhook gets 404; write path=%s, which controller-runtime's builder serves",
				hook.Path, served[0])
		}
	}
}

func hookedKinds(in Input) []hookedKind {
	var kinds []hookedKind
	for _, p := range in.Packages {
		for expr, typed := range p.TypesInfo.Types {
			call, isCall := expr.(*ast.CallExpr)
			if pkg, name := needs.NameOf(typed.Type); !isCall || pkg != controllerRuntime+"builder" || name != "WebhookBuilder" {
				continue
			}
			for _, argument := range call.Args {
				kinds = append(kinds, kindsOfType(p.TypesInfo.TypeOf(argument), in.Models)...)
			}
		}
	}
	slices.SortFunc(kinds, func(a, b hookedKind) int { return strings.Compare(a.version, b.version) })
	return kinds
}

func kindsOfType(t types.Type, models []*model.Model) []hookedKind {
	var kinds []hookedKind
	pkg, name := needs.NameOf(t)
	for _, m := range models {
		for _, crd := range m.CRDs {
			for _, v := range crd.Versions {
				if v.Type.Package.Path == pkg && v.Type.Name == name {
					kinds = append(kinds, hookedKind{crd.Object.Spec.Group, v.Name, name, crd.Object.Spec.Names.Plural})
				}
			}
		}
	}
	for _, r := range builtin.Resources() {
		if strings.HasPrefix(pkg, "k8s.io/api/") && r.Kind == name {
			kinds = append(kinds, hookedKind{r.Group, path.Base(pkg), name, r.Plural})
		}
	}
	return kinds
}

// textsIn returns the constant strings of the code that could be paths.
func textsIn(pkgs []*packages.Package) map[string]bool {
	texts := map[string]bool{}
	for _, p := range pkgs {
		for _, typed := range p.TypesInfo.Types {
			if typed.Value != nil && typed.Value.Kind() == constant.String && strings.HasPrefix(constant.StringVal(typed.Value), "/") {
				texts[constant.StringVal(typed.Value)] = true
			}
		}
	}
	return texts
}
