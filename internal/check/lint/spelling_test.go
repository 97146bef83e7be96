package lint

import (
	"testing"

	"github.com/crdsmith/crdsmith/internal/source/markerset"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

func TestGuessMarker(t *testing.T) {
	vocabulary, err := markerset.New()
	testmodule.Check(t, err)
	for text, want := range map[string]guess{
		"+optinal":                          {"optional", "+optional", 1},
		"+listtype=map":                     {"listType", "+listType=map", 0},
		"+listType = map":                   {"listType", "+listType=map", 0},
		"++optional":                        {"optional", "+optional", 0},
		"+optional for now":                 {"optional", "", 0},
		"+kubebuilder.validation.Minimum:1": {"kubebuilder:validation:Minimum", "+kubebuilder:validation:Minimum=1", 0},
		"+crdsmith:resorce:scope=Cluster":   {"crdsmith:resource", "+crdsmith:resource:scope=Cluster", 1},
		"+genclient:noStatu":                {"genclient:noStatus", "+genclient:noStatus", 1},
	} {
		testmodule.Equal(t, text, guessMarker(vocabulary, text), want)
	}
}

func TestProseAndOtherToolsAreNotTypos(t *testing.T) {
	vocabulary, err := markerset.New()
	testmodule.Check(t, err)
	for text, want := range map[string]bool{
		"+kubebilder:anything":     true,
		"+ optional":               true,
		"+ optional extras":        false,
		"+patchStrategy=merge":     false,
		"+k8s:validation-gen=true": false,
	} {
		testmodule.Equal(t, text, isMeantForUs(text, guessMarker(vocabulary, text)), want)
	}
}
