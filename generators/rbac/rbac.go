// Package rbac generates roles. controller-tools merges the rules, so that the bytes are controller-gen's. The
// roles of +kubebuilder:rbac markers share one file. A role that only +crdsmith:rbac names has a file of its own,
// unless rbac-file puts all roles into one.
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

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/emit/gen"
	"github.com/crdsmith/crdsmith/internal/files/output"
	"github.com/crdsmith/crdsmith/internal/server/grants"
	"github.com/crdsmith/crdsmith/internal/source/ctools"
	"github.com/crdsmith/crdsmith/internal/source/load"
	"github.com/crdsmith/crdsmith/markers"
)

// Generator writes the roles.
var Generator = &gen.Generator{
	Name:    "rbac",
	Doc:     "Roles from `+kubebuilder:rbac` and `+crdsmith:rbac` markers.",
	Default: true,
	Markers: []*markers.Definition{markers.KubebuilderRBAC, markers.RBAC},
	Options: options{RolePlace: gen.RolePlace{Dir: "config/rbac", RoleName: "manager-role", RoleFile: "role.yaml"}},

	RolePlaceKeys: []string{"rbac-dir", "rbac-file", "role-file"},
	Span:          gen.MarkedPackages.Always(),
	Outputs:       outputs,
	Result:        jobs,
	Run:           run,
}

type options struct {
	gen.RolePlace
	HeaderFile string `key:"rbac-header-file" is:"header" help:"Comment to put at the top of roles."`
}

// Check returns what is wrong with the value of one key.
func (o options) Check(key string) error {
	if key == gen.RoleNameKey && o.RoleName == "" {
		return errors.New("the name is empty; write one such as manager-role")
	}
	return nil
}

// What marks the file of a +crdsmith:rbac role.
const (
	ownSuffix = ".role.yaml"
	ownHeader = "# " + output.GeneratedNotice + "\n# Source: "
)

func outputs(t *gen.Target) []output.Destination {
	o := config.Get[options](t.Config)
	shared := output.OneFile(o.Path())
	shared.Recognizes, shared.IsRole, shared.NameKey = o.recognizes, true, gen.RoleNameKey
	if o.File != "" {
		return []output.Destination{shared}
	}
	return []output.Destination{{Dir: o.Dir, Files: "*" + ownSuffix, Recognizes: hasOwnHeader, IsRole: true}, shared}
}

func hasOwnHeader(existing, _ string) bool { return strings.Contains(existing, ownHeader) }

var (
	roleKind = regexp.MustCompile(`(?m)^kind: (Cluster)?Role$`)
	// roleName matches only the metadata that controller-gen writes.
	roleName = regexp.MustCompile(`\nmetadata:\n(?:  creationTimestamp: null\n)?(  name: .*\n)(?:  namespace: .*\n)?rules:`)
)

// recognizes reports whether controller-gen may have written an existing file. The file must have controller-gen's
// layout, hold nothing but roles, and have at least one role that this run generates too.
func (o options) recognizes(existing, fresh string) bool {
	ours := fresh + "\n  name: " + o.RoleName + "\n"
	isOurs := func(match []string) bool { return strings.Contains(ours, "\n"+match[1]) }
	return len(roleKind.FindAllString(existing, -1)) == strings.Count(existing, "\nkind: ") &&
		slices.ContainsFunc(roleName.FindAllStringSubmatch(existing, -1), isOurs) &&
		output.IsMachineYAML(existing, o.HeaderFile != "")
}

// file is the rules of one file, and the packages that have them.
type file struct {
	rules []rbac.Rule
	// grants holds what each package allows, by its import path.
	grants map[string][]string
}

func newFile() *file { return &file{grants: map[string][]string{}} }

func (f *file) sources() []string { return slices.Sorted(maps.Keys(f.grants)) }

func (f *file) add(p *load.Package, rules ...rbac.Rule) {
	f.rules = append(f.rules, rules...)
	f.grants[p.Path] = append(f.grants[p.Path], grants.OfMarkers(rules)...)
}

func run(pass *gen.Pass) error {
	reportLeftOut(pass)
	pass.Emit(pass.JobsOf(pass.Generator)...)
	return nil
}

// jobs returns an []output.Job.
func jobs(pass *gen.Pass) any {
	var all []output.Job
	o := config.Get[options](pass.Config)
	ofShared, ofOwn := pass.RoleRoots(gen.RoleNameKey), pass.RoleRoots("")
	shared := newFile()
	byRole := map[string]*file{o.RoleName: shared}
	var written load.Markers
	for _, p := range ofShared {
		written = append(written, p.Markers.All(markers.KubebuilderRBAC)...)
	}
	checkRules(pass.Report, written, o.RoleName)
	for _, m := range written {
		rule := m.Value.(rbac.Rule)
		shared.add(m.Package, rule)
		byRole[rule.RoleName] = shared
	}
	for _, grant := range pass.Grants {
		roots := ofOwn
		if o.File != "" || byRole[grant.Role] == shared {
			roots, byRole[grant.Role] = ofShared, shared
		}
		if grant.Package.IsRoot() && !slices.Contains(roots, grant.Package) {
			continue
		}
		byRole[grant.Role] = cmp.Or(byRole[grant.Role], newFile())
		byRole[grant.Role].add(grant.Package, grant.Rules...)
	}

	header := pass.Header(o.HeaderFile)
	for _, role := range slices.Sorted(maps.Keys(byRole)) {
		if own := byRole[role]; own != shared {
			path := filepath.Join(o.Dir, strings.ReplaceAll(role, ":", "-")+ownSuffix)
			all = append(all, o.job(path, header+ownHeader+strings.Join(own.sources(), " ")+"\n", own))
		}
	}
	if len(shared.rules) > 0 {
		all = append(all, o.job(o.Path(), header, shared))
	}
	return all
}

// reportLeftOut warns of a package that the command names, and whose rules reach no role. It is silent about a
// dependency with API types: the user names that to get its clients, and does not want its controller's rules.
func reportLeftOut(pass *gen.Pass) {
	roots := pass.RoleRoots(gen.RoleNameKey)
	for _, p := range pass.Program.Requested() {
		first := load.Markers(p.Comments).First(pass.Generator.Markers...)
		if first != nil && !slices.Contains(roots, p) && (p.Owned || !p.Checked()) {
			pass.Report.Addf(diag.UnlistedRules, first.Pos,
				"the rules of %s go into no role, since a role comes only from the packages in crdsmith.yaml; "+
					"add it to packages, or pass --rbac-dir to give it a role of its own", p.Path)
		}
	}
}

func (o options) job(path, header string, f *file) output.Job {
	return output.Job{Path: path, Sources: f.sources(), Grants: f.grants, Render: sync.OnceValues(func() ([]byte, error) {
		roles, err := ctools.Roles(f.rules, o.RoleName)
		if err != nil || len(roles) == 0 {
			return nil, err
		}
		return ctools.YAML(header, roles)
	})}
}
