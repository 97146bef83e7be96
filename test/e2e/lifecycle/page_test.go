package lifecycle

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// page runs the commands of docs/guides/retire-a-version.md as they are written there.
type page struct {
	*cluster
	dir string
	env []string
	// wasRun has a key for each of the page's scripts.
	wasRun map[string]bool
}

var shellBlock = regexp.MustCompile("(?ms)^```sh\n(.*?)^```$")

// openPage gives the commands a kubeconfig whose only context is the page's, and one release of Helm.
func openPage(c *cluster, dir, helm string) page {
	config := must(clientcmd.Load(c.Kubeconfig))(c)
	own := config.Contexts[config.CurrentContext]
	clear(config.Contexts)
	config.Contexts["staging"], config.CurrentContext = own, "staging"
	home, assets := c.TempDir(), os.Getenv("KUBEBUILDER_ASSETS")
	kubeconfig := filepath.Join(home, "kubeconfig")
	check(c, errors.Join(
		clientcmd.WriteToFile(*config, kubeconfig),
		os.Symlink(filepath.Join(assets, helm), filepath.Join(home, "helm")),
		os.Symlink(filepath.Join(assets, "kubectl"), filepath.Join(home, "kubectl")),
	))

	p := page{cluster: c, dir: dir, wasRun: map[string]bool{}}
	// crdsmith needs the go command's variables, and no variable may lead Helm to another server.
	for _, variable := range os.Environ() {
		if !strings.HasPrefix(variable, "HELM_") && !strings.HasPrefix(variable, "KUBE") {
			p.env = append(p.env, variable)
		}
	}
	p.env = append(p.env,
		"PATH="+home+string(filepath.ListSeparator)+os.Getenv("PATH"), "KUBECONFIG="+kubeconfig,
		"KUBECACHEDIR="+home, "HELM_CACHE_HOME="+home, "HELM_CONFIG_HOME="+home, "HELM_DATA_HOME="+home,
	)
	const name = "retire-a-version.md"
	for _, block := range shellBlock.FindAllStringSubmatch(testmodule.Read(c, "../../../docs/guides", name)[name], -1) {
		p.wasRun[block[1]] = false
	}
	return p
}

// run runs the page's script that starts with some words, and answers yes. What the script prints must have each of the texts.
func (p page) run(start string, wantCode int, wantTexts ...string) {
	p.Helper()
	for script := range p.wasRun {
		if !strings.HasPrefix(script, start) {
			continue
		}
		cmd := exec.Command("sh", "-ec", script)
		cmd.Dir, cmd.Env, cmd.Stdin = p.dir, p.env, strings.NewReader("y\n")
		p.expect(cmd, wantCode, wantTexts...)
		p.wasRun[script] = true
		return
	}
	p.Fatalf("no script of the page starts with %q", start)
}

func (p page) checkAllWereRun() {
	for script, wasRun := range p.wasRun {
		if !wasRun {
			p.Errorf("this script of the page was not run:\n%s", script)
		}
	}
}
