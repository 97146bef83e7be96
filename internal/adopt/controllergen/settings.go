package controllergen

import (
	"errors"
	"slices"

	"sigs.k8s.io/controller-tools/pkg/crd"
	"sigs.k8s.io/controller-tools/pkg/deepcopy"
	"sigs.k8s.io/controller-tools/pkg/rbac"
	"sigs.k8s.io/controller-tools/pkg/webhook"

	"github.com/crdsmith/crdsmith/internal/api/schema"
)

// Settings are the settings of crdsmith that a controller-gen command line can give.
type Settings struct {
	schema.Options
	Packages []string `key:"packages"`
	Only     []string `key:"only"`

	CRDDir     string `key:"crd-dir"`
	RBACDir    string `key:"rbac-dir"`
	WebhookDir string `key:"webhook-dir"`

	HeaderFile        string `key:"header-file"`
	CRDHeaderFile     string `key:"crd-header-file"`
	RBACHeaderFile    string `key:"rbac-header-file"`
	WebhookHeaderFile string `key:"webhook-header-file"`

	RoleName string `key:"role-name"`
	RoleFile string `key:"role-file"`
}

func isTrue(option *bool) bool { return option != nil && *option }

// Configure sets in c what the options of crdsmith's own generators say, with
// paths as they were given, and returns the year that each header takes.
func (in *Invocation) Configure(c *Settings) (years map[string]string, err error) {
	years = map[string]string{}
	for _, name := range in.Names {
		own := ownName(name)
		if own != "" && !slices.Contains(c.Only, own) {
			c.Only = append(c.Only, own)
		}
		switch g := in.generators[name].(type) {
		case crd.Generator:
			if slices.ContainsFunc(g.CRDVersions, func(version string) bool { return version != "v1" }) {
				return nil, errors.New("servers take only v1 CRDs; remove crdVersions")
			}
			c.Options = schema.Options{
				AllowDangerousTypes:    isTrue(g.AllowDangerousTypes),
				IgnoreUnexportedFields: isTrue(g.IgnoreUnexportedFields),
				EmbeddedObjectMeta:     isTrue(g.GenerateEmbeddedObjectMeta),
				OmitToolVersion:        isTrue(g.OmitToolVersion),
				MaxDescLen:             g.MaxDescLen,
				PreserveUnknownFields:  g.DeprecatedV1beta1CompatibilityPreserveUnknownFields,
			}
			c.CRDHeaderFile = g.HeaderFile
			years[own] = g.Year
		case deepcopy.Generator:
			c.HeaderFile = g.HeaderFile
			years[own] = g.Year
		case webhook.Generator:
			c.WebhookHeaderFile = g.HeaderFile
			years[own] = g.Year
		case rbac.Generator:
			if g.RoleName == "" {
				return nil, errors.New("the role's name is empty; write rbac:roleName=manager-role")
			}
			c.RoleName = g.RoleName
			c.RoleFile = g.FileName
			c.RBACHeaderFile = g.HeaderFile
			years[own] = g.Year
		}
	}
	return years, nil
}
