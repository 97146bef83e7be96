// Package versions tests that conversion loses nothing, for random APIs.
//
// Each seed invents a kind with two or three versions (api_test.go), and writes its Go types
// (source_test.go). Clients of all versions then create, update, patch and apply a few objects,
// and write their status (play_test.go), with new releases of the API in between. After each
// request, every version must show what a plain model says (model_test.go).
package versions

import (
	"flag"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/crdsmith/crdsmith/internal/testmodule"
)

var (
	firstSeed      = flag.Uint64("seed", 1, "the first seed")
	operations     = flag.Int("operations", 4000, "how many requests to simulate")
	realOperations = flag.Int("real-operations", 400, "how many requests to send to a whole kube-apiserver")
)

const releases, objects, stepsInARelease, kindsInAModule = 4, 2, 25, 20

func TestMain(m *testing.M) {
	// The heap is small and the garbage plenty.
	debug.SetGCPercent(400)
	testmodule.Main(m)
}

func TestEveryValueStaysOnTheServersCode(t *testing.T) { play(t, *operations, newSimulated(t)) }

func TestEveryValueStaysOnAServer(t *testing.T) { play(t, *realOperations, newReal(t)) }

func play(t *testing.T, operations int, server backend) {
	tally := map[string]int{}
	kinds := max(1, operations/(releases*objects*stepsInARelease))
	for first := 0; first < kinds; first += kindsInAModule {
		var apis []*api
		for i := first; i < min(kinds, first+kindsInAModule); i++ {
			apis = append(apis, newAPI(*firstSeed+uint64(i)))
		}
		// This seed has a struct that only the hub's other fields keep in being.
		if first == 0 && *firstSeed == 1 && kinds < 284 {
			apis = append(apis, newAPI(284))
		}
		playModule(t, apis, server, tally)
	}
	for _, name := range slices.Sorted(maps.Keys(tally)) {
		t.Logf("%9d %s", tally[name], name)
	}
	if stored := tally["stored: update"] + tally["stored: patch"] + tally["stored: apply"]; stored*3 < tally["operations"] {
		t.Errorf("only %d of %d requests were stored edits of the spec, which proves little", stored, tally["operations"])
	}
}

func playModule(t *testing.T, apis []*api, server backend, tally map[string]int) {
	dir := testmodule.New(t)
	var players []*player
	for _, a := range apis {
		for i := range objects {
			model := newModel(a, fmt.Sprint("object", i))
			players = append(players, &player{model: model, server: server, tally: tally, history: map[string][]map[string]string{}})
		}
	}
	for release := range releases {
		if release > 0 {
			newRelease(apis, players, tally)
		}
		testmodule.Write(t, dir, sourceOf(apis))
		server.install(dir)
		// After a difference, the model says nothing more about that object.
		players = slices.DeleteFunc(players, func(p *player) bool {
			err := p.check(move{})
			for step := 0; step < stepsInARelease && err == nil; step++ {
				err = p.step()
			}
			if err != nil {
				p.report(t, err)
			}
			return err != nil
		})
	}
}

func newRelease(apis []*api, players []*player, tally map[string]int) {
	before := map[*player]map[[2]string]bool{}
	for _, p := range players {
		before[p] = p.visibility()
	}
	changes := map[*api][]string{}
	for _, a := range apis {
		changes[a] = a.release()
		for _, change := range changes[a] {
			tally["releases in which "+change]++
		}
	}
	for _, p := range players {
		p.noteRelease(before[p])
		p.log = append(p.log, "release: "+strings.Join(changes[p.api], ", "))
	}
}

func (p *player) report(t *testing.T, err error) {
	t.Helper()
	releases := slices.DeleteFunc(slices.Clone(p.log), func(line string) bool { return !strings.HasPrefix(line, "release") })
	text := strings.Join(append(releases, p.log[max(0, len(p.log)-4):]...), "\n")
	for _, owner := range p.owners {
		text += fmt.Sprintf("\nbefore, %s%s owned in %s %s", owner.Manager, owner.Subresource, owner.APIVersion, owner.FieldsV1.GetRawBytes())
	}
	for _, version := range p.versions {
		if p.exists {
			obj, _ := p.server.get(p.api, version, p.name)
			text += "\nnow: " + toJSON(obj)
		}
	}
	t.Errorf("%s %s (hub %s, stored %s): %v\n%s", p.kind, p.name, p.hub, p.stored, err, text)
}
