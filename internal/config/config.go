// Package config holds every setting once. The flags, the keys of
// crdsmith.yaml, their JSON Schema and their manual page all come from the tags
// on Config.
package config

import (
	"path/filepath"
	"reflect"
	"slices"

	"github.com/crdsmith/crdsmith/internal/diag"
)

// FileName is the optional config file at the module root.
const FileName = "crdsmith.yaml"

// The generators that --only selects.
const (
	CRD      = "crd"
	Deepcopy = "deepcopy"
	RBAC     = "rbac"
	Webhook  = "webhook"
	Client   = "client"
	Fake     = "fake"
	Apply    = "apply"
	Lister   = "lister"
	Informer = "informer"
)

// Generators lists them all.
var Generators = []string{CRD, Deepcopy, RBAC, Webhook, Client, Fake, Apply, Lister, Informer}

// DefaultHeader is used if it exists and no header is named.
const DefaultHeader = "hack/boilerplate.go.txt"

// Config is the settings of one run. The tag `is` marks paths: "input" or
// "output", both absolute once resolved, and "folder" for one under ClientDir.
type Config struct {
	Packages []string `key:"packages" help:"Packages to read when the command names none. The default is the whole module."`

	Only                     []string `key:"only" flag:"LIST" help:"Generators to run: any of crd, deepcopy, rbac, webhook, client, fake, apply, lister, informer. The default is all."`
	CRDDir                   string   `key:"crd-dir" flag:"DIR" is:"output" help:"Folder for CRDs."`
	RBACDir                  string   `key:"rbac-dir" flag:"DIR" is:"output" help:"Folder for roles."`
	WebhookDir               string   `key:"webhook-dir" flag:"DIR" is:"output" help:"Folder for webhook configurations."`
	ClientDir                string   `key:"client-dir" flag:"DIR" is:"output" help:"Folder for the clientset, apply configurations, listers and informers."`
	HeaderFile               string   `key:"header-file" flag:"FILE" is:"input" help:"Comment to put at the top of Go files. The default is hack/boilerplate.go.txt if it exists."`
	RoleName                 string   `key:"role-name" flag:"NAME" help:"Name of the role for +kubebuilder:rbac markers."`
	AllowDangerousTypes      bool     `key:"allow-dangerous-types" flag:"" help:"Allow float32 and float64 fields."`
	MaxDescLen               *int     `key:"max-desc-len" flag:"N" help:"Cut CRD descriptions to about this many bytes; 0 drops them."`
	DropImportedDescriptions bool     `key:"drop-imported-descriptions" flag:"" help:"Drop the CRD descriptions that come from other modules' types, such as corev1.PodSpec."`
	EmbeddedObjectMeta       bool     `key:"embedded-object-meta" flag:"" help:"Keep the name, namespace, labels, annotations and finalizers of an embedded ObjectMeta."`
	Tags                     []string `key:"tags" flag:"LIST" help:"Build tags to load packages with."`
	ClientGo                 string   `key:"client-go" flag:"MINOR" help:"client-go release to generate for, such as 0.35. The default comes from go.mod."`
	Strict                   bool     `key:"strict" flag:"" help:"Warnings fail the run."`
	Lenient                  bool     `key:"lenient" flag:"" help:"crdsmith's own checks only warn."`
	Format                   string   `key:"format" flag:"FORMAT" help:"Format of findings: text, json, github, sarif or markdown."`
	NoCache                  bool     `key:"no-cache" flag:"" help:"Neither read nor write the cache."`
	Verbose                  bool     `key:"verbose" flag:"" help:"Print the time that each stage takes."`

	Year                   string `key:"year" help:"Replaces the word YEAR in headers."`
	CRDHeaderFile          string `key:"crd-header-file" is:"input" help:"Comment to put at the top of CRDs."`
	RBACHeaderFile         string `key:"rbac-header-file" is:"input" help:"Comment to put at the top of roles."`
	WebhookHeaderFile      string `key:"webhook-header-file" is:"input" help:"Comment to put at the top of webhook configurations."`
	RoleFile               string `key:"role-file" is:"folder" help:"File under rbac-dir for +kubebuilder:rbac markers."`
	IgnoreUnexportedFields bool   `key:"ignore-unexported-fields" help:"Leave unexported fields out of schemas."`
	OmitToolVersion        bool   `key:"omit-tool-version" help:"Leave out the controller-gen.kubebuilder.io/version annotation. Stale CRDs are then not removed."`
	PreserveUnknownFields  *bool  `key:"preserve-unknown-fields" help:"Write spec.preserveUnknownFields, to update CRDs that were created as v1beta1."`

	Additions            bool              `key:"additions" help:"Add PatchStatus, MutateStatus, CreateWithStatus, the scale methods and UpgradeManagedFields to clients."`
	ClientsetName        string            `key:"clientset-name" is:"folder" help:"Folder of the clientset under client-dir, or . for none."`
	VersionedName        string            `key:"versioned-name" is:"folder" help:"Package of the clientset under clientset-name."`
	ApplyConfigName      string            `key:"applyconfig-name" is:"folder" help:"Folder of the apply configurations under client-dir."`
	ListersName          string            `key:"listers-name" is:"folder" help:"Folder of the listers under client-dir."`
	InformersName        string            `key:"informers-name" is:"folder" help:"Folder of the informers under client-dir."`
	PluralExceptions     map[string]string `key:"plural-exceptions" help:"Plurals for Go names, by kind, such as Endpoints: Endpoints."`
	ApplyConfigExternals map[string]string `key:"applyconfig-externals" help:"Packages that hold existing apply configurations, by type, such as k8s.io/api/core/v1.Container: k8s.io/client-go/applyconfigurations/core/v1. A package as the key maps all its structs."`
	PrefersProtobuf      bool              `key:"prefers-protobuf" help:"Clients ask for protobuf, which only aggregated API servers speak."`

	Rules  map[string]diag.Severity `key:"rules" help:"Severities by rule: error, warning or off."`
	Accept []Acceptance             `key:"accept" help:"Changes that crdsmith diff lets pass. Each has a rule, a crd and a reason, and may be narrowed by version and path."`
}

// Acceptance lets one kind of CRD change pass diff.
type Acceptance struct {
	Rule    string `key:"rule" required:"" help:"The rule that reports the change."`
	CRD     string `key:"crd" required:"" help:"The CRD's name, such as widgets.example.com."`
	Version string `key:"version" help:"The version; the default is any."`
	Path    string `key:"path" help:"The field's path, such as .spec.size; the default is any."`
	Reason  string `key:"reason" required:"" help:"Why the change is safe to ship."`
}

// Default returns the settings that hold without a file or flags, with paths
// relative to the module root.
func Default() Config {
	return Config{
		CRDDir:          "config/crd/bases",
		RBACDir:         "config/rbac",
		WebhookDir:      "config/webhook",
		ClientDir:       "pkg/client",
		RoleName:        "manager-role",
		RoleFile:        "role.yaml",
		Format:          "text",
		Additions:       true,
		ClientsetName:   "clientset",
		VersionedName:   "versioned",
		ApplyConfigName: "applyconfiguration",
		ListersName:     "listers",
		InformersName:   "informers",
	}
}

// Runs reports whether any of the generators is selected.
func (c *Config) Runs(generators ...string) bool {
	return len(c.Only) == 0 || slices.ContainsFunc(generators, func(g string) bool { return slices.Contains(c.Only, g) })
}

// RunsClients reports whether any generator of the client family is selected.
func (c *Config) RunsClients() bool { return c.Runs(Client, Fake, Apply, Lister, Informer) }

// Policy returns the severities that the settings ask for.
func (c *Config) Policy() diag.Policy {
	return diag.Policy{Strict: c.Strict, Lenient: c.Lenient, Severities: c.Rules}
}

// Override copies the settings named by keys from other, whose paths are
// relative to dir.
func (c *Config) Override(other Config, keys []string, dir string) {
	other.resolvePaths(dir)
	for _, setting := range Settings() {
		if slices.Contains(keys, setting.Key) {
			setting.in(c).Set(setting.in(&other))
		}
	}
	// A flag for one of the pair beats the file's choice of the other.
	if slices.Contains(keys, "strict") != slices.Contains(keys, "lenient") && c.Strict && c.Lenient {
		c.Strict, c.Lenient = other.Strict, other.Lenient
	}
}

// NonZeroKeys returns the keys of the settings that are set in c.
func (c *Config) NonZeroKeys() []string {
	var keys []string
	for _, setting := range Settings() {
		if !setting.in(c).IsZero() {
			keys = append(keys, setting.Key)
		}
	}
	return keys
}

func (c *Config) resolvePaths(dir string) {
	for _, setting := range Settings() {
		if value := setting.in(c); (setting.role == "input" || setting.role == "output") && value.String() != "" {
			value.SetString(Absolute(dir, value.String()))
		}
	}
	packages := slices.Clone(c.Packages)
	for i, pattern := range packages {
		if len(pattern) > 0 && pattern[0] == '.' {
			packages[i] = Absolute(dir, pattern)
		}
	}
	c.Packages = packages
}

// Absolute resolves path against dir.
func Absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// Setting describes one field of Config or Acceptance.
type Setting struct {
	Key  string
	Help string
	// IsFlag says that the command line has the setting too, with Argument as
	// the name of its value.
	IsFlag   bool
	Argument string
	Type     reflect.Type

	role     string
	required bool
	index    int
}

// Settings returns every setting of Config.
func Settings() []Setting { return settingsOf(reflect.TypeFor[Config]()) }

func settingsOf(structType reflect.Type) []Setting {
	settings := make([]Setting, structType.NumField())
	for i := range settings {
		field := structType.Field(i)
		argument, isFlag := field.Tag.Lookup("flag")
		_, required := field.Tag.Lookup("required")
		settings[i] = Setting{
			Key: field.Tag.Get("key"), Help: field.Tag.Get("help"), IsFlag: isFlag, Argument: argument,
			Type: field.Type, role: field.Tag.Get("is"), required: required, index: i,
		}
	}
	return settings
}

func (s Setting) in(c *Config) reflect.Value { return reflect.ValueOf(c).Elem().Field(s.index) }

// Default returns the setting's default as text, or "" if it is the zero value.
func (s Setting) Default() string {
	defaults := Default()
	switch value := s.in(&defaults); {
	case value.IsZero():
		return ""
	case value.Kind() == reflect.Bool:
		return "true"
	default:
		return value.String()
	}
}
