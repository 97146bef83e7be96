package config

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

// Flags binds settings to a command line.
type Flags struct {
	set *pflag.FlagSet
	// targets hold the parsed values by key.
	targets map[string]reflect.Value
}

// BindFlags defines a flag on set for every setting that has one.
func (c *Catalog) BindFlags(set *pflag.FlagSet) *Flags {
	flags := &Flags{set: set, targets: map[string]reflect.Value{}}
	for _, setting := range c.settings {
		if !setting.IsFlag {
			continue
		}
		pointer := reflect.New(setting.Type)
		pointer.Elem().Set(reflect.ValueOf(c.defaults[setting.Key]))
		flags.targets[setting.Key] = pointer.Elem()
		switch target := pointer.Interface().(type) {
		case *string:
			set.StringVarP(target, setting.Key, setting.shorthand, *target, setting.Help)
		case *[]string:
			help := setting.Help
			if choices := c.Choices(setting.Key); choices != nil {
				help += " Any of " + strings.Join(choices, ", ") + "."
			}
			set.StringSliceVarP(target, setting.Key, setting.shorthand, *target, help)
		case *int:
			set.IntVarP(target, setting.Key, setting.shorthand, *target, setting.Help)
		case **int:
			set.VarP(optionalInt{target}, setting.Key, setting.shorthand, setting.Help)
		case *bool:
			set.BoolVarP(target, setting.Key, setting.shorthand, *target, setting.Help)
		default:
			panic("config: no flag can hold the type of " + setting.Key)
		}
	}
	return flags
}

// Given returns the values of the flags that the command line has.
func (f *Flags) Given() Values {
	given := Values{}
	for key, target := range f.targets {
		if f.set.Changed(key) {
			given[key] = target.Interface()
		}
	}
	return given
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
