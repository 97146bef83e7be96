package config_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/crdsmith/crdsmith/internal/base/config"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

type options struct {
	Dir   string `key:"dir" is:"output"`
	Fancy bool   `key:"fancy"`
	Limit *int   `key:"limit"`
}

// layered returns the defaults with each layer on top, as from a file and then from flags.
func layered(dir string, layers ...config.Values) (c *config.Config, err error) {
	catalog := config.NewCatalog(nil)
	catalog.AddOptions(options{Dir: "out", Fancy: true})
	catalog.AddGenerator("a", true)
	catalog.AddGenerator("b", true)
	catalog.AddGenerator("extra", false)
	c = catalog.Defaults()
	for _, layer := range layers {
		if c, err = c.With(layer, dir); err != nil {
			return nil, err
		}
	}
	return c, nil
}

func TestWith(t *testing.T) {
	dir := t.TempDir()
	for name, c := range map[string]struct {
		layers []config.Values
		want   options
	}{
		"defaults":            {nil, options{Dir: "out", Fancy: true}},
		"false over true":     {[]config.Values{{"fancy": false}}, options{Dir: "out"}},
		"nil for the default": {[]config.Values{{"fancy": false}, {"fancy": nil}}, options{Dir: "out", Fancy: true}},
		"a relative path":     {[]config.Values{{"dir": "a/../b"}}, options{Dir: filepath.Join(dir, "b"), Fancy: true}},
		"a convertible type":  {[]config.Values{{"limit": 0}}, options{Dir: "out", Fancy: true, Limit: new(0)}},
	} {
		got, err := layered(dir, c.layers...)
		testmodule.Check(t, err)
		testmodule.Equal(t, name, config.Get[options](got), c.want)
	}
}

func TestWithLeavesItsReceiverAlone(t *testing.T) {
	strict, err := layered("", config.Values{"strict": true})
	testmodule.Check(t, err)
	lenient, err := strict.With(config.Values{"lenient": true}, "")
	testmodule.Check(t, err)
	testmodule.Equal(t, "strict after lenient", lenient.Strict, false)
	testmodule.Equal(t, "strict in the receiver", config.Get[config.General](strict).Strict, true)
}

func TestRuns(t *testing.T) {
	for _, c := range []struct {
		layers []config.Values
		want   []string
	}{
		{nil, []string{"a", "b"}},
		{[]config.Values{{"only": "extra"}}, []string{"extra"}},
		{[]config.Values{{"also": "extra"}}, []string{"a", "b", "extra"}},
		{[]config.Values{{"only": "a", "also": "extra"}}, []string{"a", "extra"}},
		{[]config.Values{{"only": "a"}, {"also": "extra"}}, []string{"a", "extra"}},
		{[]config.Values{{"also": "extra"}, {"only": "a"}}, []string{"a"}},
	} {
		settings, err := layered("", c.layers...)
		testmodule.Check(t, err)
		isIdle := func(name string) bool { return !settings.Runs(name) }
		running := slices.DeleteFunc([]string{"a", "b", "extra"}, isIdle)
		testmodule.Equal(t, fmt.Sprint(c.layers), running, c.want)
	}
}

func TestValuesOfLeavesOutOnlyZeroFields(t *testing.T) {
	got := config.ValuesOf(options{Dir: "out", Limit: new(0)})
	testmodule.Equal(t, "values", got, config.Values{"dir": "out", "limit": new(0)})
}
