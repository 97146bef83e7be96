package config

import (
	"fmt"
	"strconv"

	"github.com/spf13/pflag"
)

// Flags binds settings to a command line.
type Flags struct {
	set    *pflag.FlagSet
	values Config
}

// BindFlags defines a flag on set for every setting that has one.
func BindFlags(set *pflag.FlagSet) *Flags {
	flags := &Flags{set: set, values: Default()}
	for _, setting := range Settings() {
		if !setting.IsFlag {
			continue
		}
		switch target := setting.in(&flags.values).Addr().Interface().(type) {
		case *string:
			set.StringVar(target, setting.Key, *target, setting.Help)
		case *[]string:
			set.StringSliceVar(target, setting.Key, nil, setting.Help)
		case **int:
			set.Var(optionalInt{target}, setting.Key, setting.Help)
		case *bool:
			set.BoolVarP(target, setting.Key, map[string]string{"verbose": "v"}[setting.Key], *target, setting.Help)
		}
	}
	return flags
}

// ApplyTo overrides c with the flags that were given, and with packages if
// there are any. Their paths are relative to dir.
func (f *Flags) ApplyTo(c *Config, packages []string, dir string) {
	var keys []string
	f.set.Visit(func(flag *pflag.Flag) { keys = append(keys, flag.Name) })
	if len(packages) > 0 {
		f.values.Packages = packages
		keys = append(keys, "packages")
	}
	c.Override(f.values, keys, dir)
}

type optionalInt struct{ target **int }

func (o optionalInt) Type() string { return "int" }

func (o optionalInt) String() string {
	if *o.target == nil {
		return ""
	}
	return strconv.Itoa(**o.target)
}

func (o optionalInt) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil {
		return fmt.Errorf("%q is not a whole number", text)
	}
	*o.target = &n
	return nil
}
