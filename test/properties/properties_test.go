// Package properties tests what must hold for any input, on seeded random ones.
//
// To search further than the usual few seeds:
//
//	go test ./properties -seeds 200 -timeout 0
package properties

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/generators"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

var seeds = flag.Int("seeds", 0, "how many seeds to try; the default is a few")

// forSeeds runs a test for each of the first seeds, with fewer under -short.
func forSeeds(t *testing.T, usual, short int, test func(t *testing.T, random *rand.Rand)) {
	count := usual
	if testing.Short() {
		count = short
	}
	for seed := range uint64(cmp.Or(*seeds, count)) {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			test(t, rand.New(rand.NewPCG(seed, 13)))
		})
	}
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// generate runs the generators without writing anything.
func generate(t *testing.T, config generators.Config) *generators.Result {
	t.Helper()
	config.NoCache = true
	result, err := generators.Generate(t.Context(), config)
	testmodule.Check(t, err)
	return result
}

// goSource gives text its backquotes, which a raw string cannot hold.
func goSource(text string) string { return strings.ReplaceAll(text, "'", "`") }
