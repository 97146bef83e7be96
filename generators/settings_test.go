package generators_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestOnlySettingsCanTurnAKeyOff(t *testing.T) {
	config := ticketModule(t, "Ticket string", "Ratio float64 `json:\"ratio\"`\n\tTicket string", "// +acme", "// acme")
	testmodule.Write(t, config.Dir, map[string]string{"crdsmith.yaml": "allow-dangerous-types: true"})
	refusesFloats := func() bool {
		result, err := generators.Generate(t.Context(), config)
		testmodule.Check(t, err)
		return strings.Contains(fmt.Sprint(result.Err()), "[unsupported-type]")
	}
	testmodule.Equal(t, "refused with the field false", refusesFloats(), false)
	config.AllowDangerousTypes = true
	config.Settings = map[string]any{"allow-dangerous-types": false}
	testmodule.Equal(t, "refused with the setting false", refusesFloats(), true)
}

func TestWrongSettingsAreAnError(t *testing.T) {
	for want, settings := range map[string]map[string]any{
		`unknown key "aditions"; did you mean additions?`: {"aditions": false},
		"true or false": {"additions": []int{1}},
		"max-desc-len":  {"max-desc-len": "long"},
	} {
		_, err := generators.Generate(t.Context(), generators.Config{Settings: settings})
		testmodule.Contains(t, fmt.Sprint(settings), fmt.Sprint(err), want)
	}
}
