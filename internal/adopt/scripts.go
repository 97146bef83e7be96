package adopt

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/crdsmith/crdsmith/generators/crd"
	"github.com/crdsmith/crdsmith/generators/rbac"
	"github.com/crdsmith/crdsmith/generators/webhook"
	"github.com/crdsmith/crdsmith/internal/controllergen"
)

var (
	assignment = regexp.MustCompile(`(?m)^(?:export )?(\w+)[ \t]*[?:]?=[ \t]*(.*)$`)
	variable   = regexp.MustCompile(`\$[({](\w+)[)}]`)
	// leadingVariable is a script's root folder, as in ${SCRIPT_ROOT}/hack.
	leadingVariable = regexp.MustCompile(`^\$[({]?\w+[)}]?/`)
	callsTool       = regexp.MustCompile(`(?i)controller[-_]gen`)
	unquote         = strings.NewReplacer(`"`, "", "'", "")
)

// commands returns a script's lines as words, with its plain variables filled in.
func commands(script string) [][]string {
	script = strings.ReplaceAll(strings.ReplaceAll(script, "\r", ""), "\\\n", " ")
	values := map[string]string{}
	for _, match := range assignment.FindAllStringSubmatch(script, -1) {
		if !strings.Contains(match[2], "$") && !callsTool.MatchString(match[1]) {
			values["$("+match[1]+")"], values["${"+match[1]+"}"] = match[2], match[2]
		}
	}
	var all [][]string
	for line := range strings.Lines(script) {
		if line, _, _ = strings.Cut(line, "#"); strings.TrimSpace(line) == "" {
			continue
		}
		all = append(all, strings.Fields(unquote.Replace(variable.ReplaceAllStringFunc(line, func(use string) string {
			if value, known := values[use]; known {
				return value
			}
			return use
		}))))
	}
	return all
}

// local returns a path from a script relative to the module, or "" if it is not
// there or cannot be worked out.
func local(root, path string) string {
	path = filepath.Clean(leadingVariable.ReplaceAllString(path, ""))
	if _, err := os.Stat(filepath.Join(root, path)); err != nil || path == "." || !filepath.IsLocal(path) {
		return ""
	}
	return filepath.ToSlash(path)
}

func configureFromControllerGen(c *settings, scripts []string, root string) (found bool) {
	var paths []string
	for _, script := range scripts {
		for _, words := range commands(script) {
			if !slices.ContainsFunc(words, callsTool.MatchString) {
				continue
			}
			invocation, err := controllergen.Parse(slices.DeleteFunc(words, func(word string) bool { return !controllergen.IsOption(word) }))
			if err != nil || len(invocation.Paths) == 0 {
				continue
			}
			if adoptInvocation(c, invocation, root) {
				found, paths = true, append(paths, invocation.Paths...)
			}
		}
	}
	isUnusable := func(pattern string) bool {
		return pattern == "./..." || strings.Contains(pattern, "$") || strings.HasPrefix(pattern, "..")
	}
	if !slices.ContainsFunc(paths, isUnusable) {
		c.Packages = slices.Compact(slices.Sorted(slices.Values(paths)))
	}
	return found
}

// adoptInvocation lets the first line that runs a generator decide for it.
func adoptInvocation(c *settings, invocation *controllergen.Invocation, root string) bool {
	invocation.Names = slices.DeleteFunc(invocation.Names, func(name string) bool {
		return slices.Contains(c.Only, controllergen.OwnName(name))
	})
	years, err := invocation.Configure(&c.Settings)
	if err != nil {
		return false
	}
	for generator, dir := range map[string]*string{crd.Generator.Name: &c.CRDDir, rbac.Generator.Name: &c.RBACDir, webhook.Generator.Name: &c.WebhookDir} {
		if given := invocation.ManifestDir(generator); slices.Contains(invocation.Names, generator) && given != "" {
			if given = leadingVariable.ReplaceAllString(given, ""); filepath.IsLocal(given) && !strings.Contains(given, "$") {
				*dir = filepath.ToSlash(given)
			}
		}
	}
	for _, header := range []*string{&c.HeaderFile, &c.CRDHeaderFile, &c.RBACHeaderFile, &c.WebhookHeaderFile} {
		*header = local(root, *header)
	}
	for _, generator := range slices.Sorted(maps.Keys(years)) {
		if year := years[generator]; year != "" && !strings.Contains(year, "$") {
			c.Year = year
		}
	}
	return len(years) > 0
}

// configureFromCodeGenerator reads the options of kube_codegen.sh, or of the
// tools under it, that the tree does not show.
func configureFromCodeGenerator(c *settings, scripts []string, root string) {
	pairs := func(into *map[string]string, list string) {
		for pair := range strings.SplitSeq(list, ",") {
			if key, value, ok := strings.Cut(pair, ":"); ok && !strings.Contains(pair, "$") {
				if *into == nil {
					*into = map[string]string{}
				}
				(*into)[key] = value
			}
		}
	}
	for _, script := range scripts {
		for _, words := range commands(script) {
			for i, word := range words {
				flag, value, hasValue := strings.Cut(word, "=")
				if !hasValue && i+1 < len(words) {
					value = words[i+1]
				}
				switch flag {
				case "--plural-exceptions":
					pairs(&c.PluralExceptions, value)
				case "--applyconfig-externals", "--external-applyconfigurations":
					pairs(&c.ApplyConfigExternals, value)
				case "--prefers-protobuf":
					c.PrefersProtobuf = true
				case "--boilerplate", "--go-header-file":
					if c.HeaderFile == "" {
						c.HeaderFile = local(root, value)
					}
				}
			}
		}
	}
}
