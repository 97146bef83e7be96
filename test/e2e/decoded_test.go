package e2e

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/crdsmith/crdsmith/generators"
	decoded "github.com/crdsmith/crdsmith/test/e2e/testdata/decoded/v1"
)

var valueCount = flag.Int("values", 60, "how many values go-bounds is tried with, for each field")

var decodedConfig = filepath.Join("testdata", "decoded", "crdsmith.yaml")

// installDecoded installs the kind of testdata/decoded under a group of its own.
func installDecoded(t *testing.T, settings map[string]any) things {
	t.Helper()
	generated := must(generators.Generate(ctx, generators.Config{ConfigFile: decodedConfig, NoCache: true, Settings: settings}))(t)
	crd := generatedAs[apiextensionsv1.CustomResourceDefinition](t, generated, "_things.yaml")
	crd.Spec.Group = newNamespace(t) + "." + crd.Spec.Group
	crd.Name = "things." + crd.Spec.Group
	check(t, install(crd))
	return things{t, crd.Spec.Group}
}

// The oracle is encoding/json, on what a CRD without the bounds would store.
func TestGoBoundsRefuseJustWhatGoCannotDecode(t *testing.T) {
	bounded, unbounded := installDecoded(t, nil), installDecoded(t, map[string]any{"go-bounds": false})
	random := &inventor{Rand: rand.New(rand.NewPCG(*firstSeed, 27))}
	values := map[string]func() string{
		"duration": random.duration, "wrapped": random.duration, "patterned": random.duration,
		"time": random.instant, "microTime": random.instant, "quantity": random.quantity,
		"lists": func() string { return `{"a":[` + random.edgeNumber() + `]}` },
		"port":  func() string { return oneOf(random, random.edgeNumber(), random.edgeNumber(), `"http"`) },
	}
	for _, name := range strings.Fields("int8 int16 int64 uint8 uint16 uint32 uint64 uint nanos float32 loose") {
		values[name] = random.edgeNumber
	}

	var taken, protected int
	for _, name := range slices.Sorted(maps.Keys(values)) {
		for range *valueCount {
			spec := fmt.Sprintf(`{%q:%s}`, name, values[name]())
			stored, refusal := unbounded.trySpec(spec)
			isUndecodable := refusal == nil && json.Unmarshal([]byte(stored), &decoded.ThingSpec{}) != nil
			_, err := bounded.trySpec(spec)
			switch {
			case err != nil && !apierrors.IsInvalid(err):
				t.Errorf("%s: %v", spec, err)
			case refusal == nil && !isUndecodable && err != nil:
				t.Errorf("%s is refused, although Go decodes it: %v", spec, err)
			case refusal != nil && err == nil:
				t.Errorf("%s is taken only with go-bounds", spec)
			case isUndecodable && err == nil && !isBeyondGoBounds(name, spec):
				t.Errorf("%s is stored, and Go cannot decode it", spec)
			case err == nil:
				taken++
			case isUndecodable:
				protected++
			}
		}
	}
	t.Logf("of %d values, %d are taken, and %d are refused only with go-bounds", len(values)**valueCount, taken, protected)
	if fewest := len(values) * *valueCount / 8; min(taken, protected) < fewest {
		t.Errorf("fewer than %d values have one of these outcomes", fewest)
	}
}

var (
	durationPart = regexp.MustCompile(`([0-9.]+)([a-zµμ]+)`)
	yearsIn      = map[string]float64{"h": 1 / 8766.0, "m": 1 / 525960.0, "s": 3.169e-8, "ms": 3.169e-11, "us": 3.169e-14, "µs": 3.169e-14, "μs": 3.169e-14, "ns": 3.169e-17}
)

// isBeyondGoBounds knows the limits that docs/reference/defaults.md states.
func isBeyondGoBounds(name, spec string) bool {
	// The whole server is an older one. It checks no format of a number, and takes 2147483647.5 for an integer.
	if server.Kubeconfig != nil && (name == "float32" || strings.HasSuffix(spec, ".5}")) {
		return true
	}
	// A duration may have parts that overflow only together, or one that is just too long.
	total := 0.0
	for _, part := range durationPart.FindAllStringSubmatch(spec[len(name)+2:], -1) {
		count, _, err := big.ParseFloat(part[1], 10, 53, big.ToNearestEven)
		if err != nil {
			return false
		}
		number, _ := count.Float64()
		years := number * yearsIn[part[2]]
		if years == 0 && number != 0 || years > 305 {
			return false
		}
		total += years
	}
	return total > 292
}

func TestTheServerKeepsTheContentOfEachTypeWithAFixedSchema(t *testing.T) {
	th := installDecoded(t, nil)
	for _, name := range []string{"unstructured", "raw", "json", "fields"} {
		spec := fmt.Sprintf(`{%q:{"deep":{"a":[1]},"kind":"Pod"}}`, name)
		equal(t, "stored", must(th.trySpec(spec))(t), spec)
	}
	refused(t, errorOf(th.trySpec(`{"unstructured":{"deep":1}}`)), invalid)
	refused(t, errorOf(th.trySpec(`{"unstructured":{"kind":"A","apiVersion":"a/b/c"}}`)), invalid)

	const template = `{"metadata":{"annotations":{"a":"b"},"finalizers":["a.b/c"],"labels":{"team":"blue"},"name":"n","namespace":"s"}}`
	equal(t, "template", th.send(raw().Post().Param("dryRun", "All"), "v1/things", `"template":`+template, "template"), template)
}

// edgeNumber returns one beside a power of two, in one of the ways that JSON can write it.
func (i *inventor) edgeNumber() string {
	number := new(big.Int).Lsh(big.NewInt(1), oneOf[uint](i, 0, 0, 1, 7, 8, 15, 16, 31, 32, 63, 64, 127, 128, 130))
	number.Add(number, big.NewInt(i.Int64N(3)-1))
	return oneOf(i, "", "", "-") + number.String() + oneOf(i, "", "", "", "", "", ".0", ".5", "e1")
}

func (i *inventor) duration() string {
	text := oneOf(i, "", "", "", "", "-", "+", " ")
	for range oneOf(i, 0, 1, 1, 1, 1, 2, 3) {
		huge := fmt.Sprintf("%.0f", math.Pow(10, 5+15*i.Float64()))
		text += oneOf(i, "0", "1", "30", "007", "1.5", "2.", ".5", ".", "", "2562047", "2562048", "9999999", "9223372036", "9999999999", huge, huge, "0."+huge)
		text += oneOf(i, "ns", "us", "µs", "μs", "ms", "s", "s", "m", "m", "h", "h", "h", "d", "S", "")
	}
	return fmt.Sprintf("%q", text)
}

func (i *inventor) instant() string {
	return `"2024-02-29` + oneOf(i, "T", "T", "T", "t") + oneOf(i, "23:59:59", "00:00:00") +
		oneOf(i, "", ".5", ".123456", ".123456", ",123456", ".123456789012", "x5") +
		oneOf(i, "Z", "Z", "Z", "z", "+02:00", "-24:60", "+25:00", "+01:61", "Ztail") + `"`
}

func (i *inventor) quantity() string {
	if i.chance(0.2) {
		return i.edgeNumber()
	}
	return `"` + oneOf(i, "", "-", "+") + oneOf(i, "1", "1.5", "2.", ".5", "99999999999999999999") +
		oneOf(i, "", "m", "Ki", "E", "Ei", "e3", "E-3", "e+0000003", "e1.5", "e2.", "e.5", "e99999999999999999999") + `"`
}
