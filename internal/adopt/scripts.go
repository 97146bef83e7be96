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
	script = strings.ReplaceAll(script, "\r", "")
	script = strings.ReplaceAll(script, "\\\n", " ")
	values := plainVariables(script)
	expand := func(use string) string {
		if value, known := values[use]; known {
			return value
		}
		return use
	}
	var all [][]string
	for line := range strings.Lines(script) {
		command, _, _ := strings.Cut(line, "#")
		if strings.TrimSpace(command) == "" {
			continue
		}
		command = variable.ReplaceAllStringFunc(command, expand)
		all = append(all, strings.Fields(unquote.Replace(command)))
	}
	return all
}

// plainVariables returns values by the way they are used, $(NAME) or ${NAME}. It leaves
// out the variable for controller-gen, since a call is recognised by that name.
func plainVariables(script string) map[string]string {
	values := map[string]string{}
	for _, match := range assignment.FindAllStringSubmatch(script, -1) {
		name, value := match[1], match[2]
		if !strings.Contains(value, "$") && !callsTool.MatchString(name) {
			values["$("+name+")"] = value
			values["${"+name+"}"] = value
		}
	}
	return values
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
			options := slices.DeleteFunc(words, func(word string) bool { return !controllergen.IsOption(word) })
			invocation, err := controllergen.Parse(options)
			if err != nil || len(invocation.Paths) == 0 {
				continue
			}
			if adoptInvocation(c, invocation, root) {
				found = true
				paths = append(paths, invocation.Paths...)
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
	adoptManifestDir(&c.CRDDir, invocation, crd.Generator.Name)
	adoptManifestDir(&c.RBACDir, invocation, rbac.Generator.Name)
	adoptManifestDir(&c.WebhookDir, invocation, webhook.Generator.Name)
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

func adoptManifestDir(dir *string, invocation *controllergen.Invocation, generator string) {
	if !slices.Contains(invocation.Names, generator) {
		return
	}
	given := leadingVariable.ReplaceAllString(invocation.ManifestDir(generator), "")
	if filepath.IsLocal(given) && !strings.Contains(given, "$") {
		*dir = filepath.ToSlash(given)
	}
}

// configureFromCodeGenerator reads the options of kube_codegen.sh, or of the
// tools under it, that the tree does not show.
func configureFromCodeGenerator(c *settings, scripts []string, root string) {
	for _, script := range scripts {
		for _, words := range commands(script) {
			for i, word := range words {
				flag, value, hasValue := strings.Cut(word, "=")
				if !hasValue && i+1 < len(words) {
					value = words[i+1]
				}
				adoptFlag(c, flag, value, root)
			}
		}
	}
}

func adoptFlag(c *settings, flag, value, root string) {
	switch flag {
	case "--plural-exceptions":
		addPairs(&c.PluralExceptions, value)
	case "--applyconfig-externals", "--external-applyconfigurations":
		addPairs(&c.ApplyConfigExternals, value)
	case "--prefers-protobuf":
		c.PrefersProtobuf = true
	case "--boilerplate", "--go-header-file":
		if c.HeaderFile == "" {
			c.HeaderFile = local(root, value)
		}
	}
}

// addPairs reads a list such as Endpoints:Endpoints,Fish:Fish.
func addPairs(into *map[string]string, list string) {
	for pair := range strings.SplitSeq(list, ",") {
		key, value, isPair := strings.Cut(pair, ":")
		if !isPair || strings.Contains(pair, "$") {
			continue
		}
		if *into == nil {
			*into = map[string]string{}
		}
		(*into)[key] = value
	}
}
