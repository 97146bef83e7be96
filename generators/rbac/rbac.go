// Package rbac generates roles. controller-tools merges the rules, so that the
// bytes are controller-gen's. The roles of +kubebuilder:rbac markers share one
// file, and each that only +crdsmith:rbac names has its own, unless all go to one.
package rbac

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/controller-tools/pkg/rbac"

	"github.com/crdsmith/crdsmith/internal/config"
	"github.com/crdsmith/crdsmith/internal/ctools"
	"github.com/crdsmith/crdsmith/internal/gen"
	"github.com/crdsmith/crdsmith/internal/load"
	"github.com/crdsmith/crdsmith/internal/output"
	"github.com/crdsmith/crdsmith/internal/sorted"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes the roles.
var Generator = &gen.Generator{
	Name:    "rbac",
	Doc:     "Roles from `+kubebuilder:rbac` and `+crdsmith:rbac` markers.",
	Default: true,
	Markers: []*markers.Definition{markers.KubebuilderRBAC, markers.RBAC},
	Options: options{Dir: "config/rbac", RoleName: "manager-role", RoleFile: "role.yaml"},
	Outputs: outputs,
	Result:  jobs,
	Run:     run,
}

type options struct {
	Dir        string `key:"rbac-dir" flag:"DIR" is:"output" help:"Folder for roles."`
	File       string `key:"rbac-file" flag:"FILE" is:"output file" instead:"rbac-dir" help:"One file for all roles, in place of rbac-dir."`
	RoleName   string `key:"role-name" flag:"NAME" help:"Name of the role for +kubebuilder:rbac markers."`
	RoleFile   string `key:"role-file" is:"name" help:"File under rbac-dir for +kubebuilder:rbac markers."`
	HeaderFile string `key:"rbac-header-file" is:"header" help:"Comment to put at the top of roles."`
}

// Check returns what is wrong with the value of one key.
func (o options) Check(key string) error {
	if key == "role-name" && o.RoleName == "" {
		return errors.New("the name is empty; write one such as manager-role")
	}
	return nil
}

// What marks the file of a +crdsmith:rbac role.
const (
	ownSuffix = ".role.yaml"
	ownHeader = "# " + gen.GeneratedNotice + "\n# Source: "
)

func outputs(t *gen.Target) []gen.Output {
	o := config.Get[options](t.Config)
	shared := gen.OneFile(o.sharedPath())
	shared.Recognizes = o.recognizes
	if o.File != "" {
		return []gen.Output{shared}
	}
	return []gen.Output{{Dir: o.Dir, Files: "*" + ownSuffix, Recognizes: hasOwnHeader}, shared}
}

func (o options) sharedPath() string { return cmp.Or(o.File, filepath.Join(o.Dir, o.RoleFile)) }

func hasOwnHeader(existing, _ string) bool { return strings.Contains(existing, ownHeader) }

var (
	roleKind = regexp.MustCompile(`(?m)^kind: (Cluster)?Role$`)
	// roleName matches only the metadata that controller-gen writes.
	roleName = regexp.MustCompile(`\nmetadata:\n(?:  creationTimestamp: null\n)?(  name: .*\n)(?:  namespace: .*\n)?rules:`)
)

// recognizes wants the layout of controller-gen, nothing but roles, and one that the
// run has too.
func (o options) recognizes(existing, fresh string) bool {
	ours := fresh + "\n  name: " + o.RoleName + "\n"
	isOurs := func(match []string) bool { return strings.Contains(ours, "\n"+match[1]) }
	return len(roleKind.FindAllString(existing, -1)) == strings.Count(existing, "\nkind: ") &&
		slices.ContainsFunc(roleName.FindAllStringSubmatch(existing, -1), isOurs) &&
		output.IsMachineYAML(existing, o.HeaderFile != "")
}

// file is the rules of one file, and the packages that have them.
type file struct {
	rules   []rbac.Rule
	sources []string
}

func (f *file) add(p *load.Package, rules ...rbac.Rule) {
	f.rules = append(f.rules, rules...)
	f.sources = sorted.Union(f.sources, []string{p.Path})
}

func run(pass *gen.Pass) error {
	pass.Emit(pass.JobsOf(pass.Generator)...)
	return nil
}

// jobs returns an []output.Job.
func jobs(pass *gen.Pass) any {
	var all []output.Job
	o := config.Get[options](pass.Config)
	shared := &file{}
	byRole := map[string]*file{o.RoleName: shared}
	for _, p := range pass.Roots {
		for _, m := range p.Markers.All(markers.KubebuilderRBAC) {
			rule := m.Value.(rbac.Rule)
			shared.add(p, rule)
			byRole[rule.RoleName] = shared
		}
	}
	for _, grant := range pass.Grants {
		if grant.Package.IsRoot() && !slices.Contains(pass.Roots, grant.Package) {
			continue
		}
		if o.File != "" {
			byRole[grant.Role] = shared
		}
		byRole[grant.Role] = cmp.Or(byRole[grant.Role], &file{})
		byRole[grant.Role].add(grant.Package, grant.Rules...)
	}

	header := pass.Header(o.HeaderFile)
	for _, role := range slices.Sorted(maps.Keys(byRole)) {
		if own := byRole[role]; own != shared {
			path := filepath.Join(o.Dir, strings.ReplaceAll(role, ":", "-")+ownSuffix)
			all = append(all, o.job(path, header+ownHeader+strings.Join(own.sources, " ")+"\n", own))
		}
	}
	if len(shared.rules) > 0 {
		all = append(all, o.job(o.sharedPath(), header, shared))
	}
	return all
}

func (o options) job(path, header string, f *file) output.Job {
	return output.Job{Path: path, Sources: f.sources, Render: sync.OnceValues(func() ([]byte, error) {
		roles, err := ctools.Roles(f.rules, o.RoleName)
		if err != nil || len(roles) == 0 {
			return nil, err
		}
		return ctools.YAML(header, roles)
	})}
}
