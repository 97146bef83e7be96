package breaking

import (
	"context"
	"flag"
	"fmt"
	"go/token"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/check/breaking/celproof"
	"github.com/crdsmith/crdsmith/internal/server/admit"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

var (
	pairs     = flag.Int("pairs", 1000, "how many pairs of random schemas to judge")
	firstSeed = flag.Uint64("seed", 1, "the seed of the first old schema")
)

const (
	changesOfASchema = 25
	// Each change meets the same requests at random, and more that vary what has changed.
	requestsOfASchema, triesOfAChange = 20, 40
)

// The oracle of diff. Each seed gives a schema, and requests that the server takes under it. Then the
// schema is changed in several ways. Where diff calls a change safe, the server must take each of
// those requests again, and store the same in all fields that the old schema declared or preserved.
func TestASafeChangeHarmsNoRequest(t *testing.T) {
	var judged, safe, harmless int
	falseAlarms := map[string]int{}
	for seed := *firstSeed; judged < *pairs; seed++ {
		d := dice{rand.New(rand.NewPCG(seed, 0))}
		root, hasStatus := d.root(), !d.oneIn(4)
		old, installs := serve(t.Context(), root, hasStatus)
		if !installs {
			continue
		}
		history := old.play(t, d)
		for i := 0; i < changesOfASchema && len(history) == requestsOfASchema; i++ {
			changed := root.DeepCopy()
			var places [][]string
			for range pick(d, 1, 1, 1, 2, 3) {
				places = append(places, d.change(changed))
			}
			if reflect.DeepEqual(&root, changed) {
				continue
			}
			current, installs := serve(t.Context(), *changed, hasStatus)
			if !installs {
				continue
			}
			judged++
			rule := firstRuleAgainst(old, current)
			harm := current.harmTo(t, slices.Concat(history, old.vary(t, d, history, places)), old)
			switch {
			case rule == "" && harm != "":
				t.Errorf("with -seed %d, diff calls a change safe, but %s\nstatus subresource: %t\nold: %s\nnew: %s",
					seed, harm, hasStatus, jsonOf(root).Raw, jsonOf(changed).Raw)
			case rule == "":
				safe++
				harmless++
			case harm == "":
				falseAlarms[rule]++
				harmless++
			}
		}
	}
	t.Logf("%d pairs: %d harm a request, and diff calls %d of the other %d safe. It reports the rest as %v",
		judged, judged-harmless, safe, harmless, falseAlarms)
	if safe < judged/5 || judged-harmless < judged/5 {
		t.Error("too few changes are safe, or too few do harm, so little was checked")
	}
}

func (d dice) root() props {
	root := props{Type: "object", Properties: map[string]props{"spec": d.object(2), "status": d.object(1)}}
	if status := root.Properties["status"]; d.oneIn(3) {
		status.Default = new(jsonOf(map[string]any{}))
		root.Properties["status"] = status
	}
	if d.oneIn(3) {
		d.changeRules(&root)
	}
	return root
}

func firstRuleAgainst(old, current server) string {
	setOf := func(s server) Set {
		nowhere := func(string, string) token.Position { return token.Position{} }
		return Set{s.CRD.Name: {CustomResourceDefinition: s.CRD.CustomResourceDefinition, Locate: nowhere}}
	}
	for _, found := range Compare(setOf(old), setOf(current), nil) {
		if found.Severity == diag.Error {
			return found.Rule.ID
		}
	}
	return ""
}

// server is the server's code with one CRD.
type server struct{ *admit.Endpoint }

func serve(ctx context.Context, root props, hasStatus bool) (_ server, installs bool) {
	v := version{Name: "v1", Served: true, Storage: true, Schema: &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &root}}
	if hasStatus {
		v.Subresources = &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}}
	}
	object := &apiextensionsv1.CustomResourceDefinition{Spec: spec{
		Group: "example.com", Scope: apiextensionsv1.ClusterScoped, Versions: []version{v},
		Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: "Widget", Plural: "widgets"},
	}}
	object.Name = "widgets.example.com"
	crd := admit.Install(object, probe.Linked, false)
	endpoint, err := crd.Endpoint("v1")
	return server{endpoint}, err == nil && crd.Refusal(ctx) == ""
}

func (s server) root() props { return *s.Version.Schema.OpenAPIV3Schema }

// exchange is a request that has passed, and the object as it was read afterwards.
type exchange struct {
	request admit.Request
	result  map[string]any
}

// play returns creates, updates and status writes that pass. It gives up on a schema that takes too few.
func (s server) play(t *testing.T, d dice) []exchange {
	var history []exchange
	var stored []*admit.Stored
	for try := 0; try < 8*requestsOfASchema && len(history) < requestsOfASchema; try++ {
		request := admit.Request{Sent: &unstructured.Unstructured{Object: d.fields(s.root())}}
		if len(stored) > 0 && d.oneIn(2) {
			request.Stored = pick(d, stored...)
			if s.HasStatus() && d.oneIn(2) {
				request.Subresource = "status"
			}
			if d.oneIn(2) {
				request.Sent.Object = d.blend(request.Stored.DeepCopy().Object, request.Sent.Object)
			}
		}
		request.Sent.SetName("a")
		if answer, result := s.send(t, request); answer.Refusal == nil {
			history = append(history, exchange{request, result})
			stored = append(stored, answer.Stored)
		}
	}
	return history
}

// vary returns those requests that pass of some that differ from earlier ones at one of the places.
func (s server) vary(t *testing.T, d dice, history []exchange, places [][]string) []exchange {
	var varied []exchange
	for range triesOfAChange {
		request, steps := pick(d, history...).request, pick(d, places...)
		object, isObject := d.varied(request.Sent.DeepCopy().Object, s.root(), steps).(map[string]any)
		if !isObject {
			continue
		}
		request.Sent = &unstructured.Unstructured{Object: object}
		request.Sent.SetName("a")
		if s.HasStatus() && len(steps) > 0 && steps[0] == "status" && request.Stored != nil {
			request.Subresource = "status"
		}
		if answer, result := s.send(t, request); answer.Refusal == nil {
			varied = append(varied, exchange{request, result})
		}
	}
	return varied
}

// blend returns an object with a few fields of another, as an edit leaves it.
func (d dice) blend(object, other map[string]any) map[string]any {
	for _, name := range slices.Sorted(maps.Keys(other)) {
		inner, isObject := object[name].(map[string]any)
		if otherInner, isOtherObject := other[name].(map[string]any); isObject && isOtherObject {
			d.blend(inner, otherInner)
		} else if d.oneIn(3) {
			object[name] = other[name]
		}
	}
	return object
}

func (s server) send(t *testing.T, request admit.Request) (_ *admit.Answer, result map[string]any) {
	answer, err := s.Send(request)
	if err != nil {
		t.Fatal(err)
	}
	if answer.Refusal != nil {
		return answer, nil
	}
	read, err := s.Read(answer.Stored)
	if err != nil {
		t.Fatal(err)
	}
	delete(read.Object, "metadata")
	return answer, read.Object
}

// harmTo describes the first request of an old server's history that this server treats worse, or returns "".
func (s server) harmTo(t *testing.T, history []exchange, old server) string {
	for _, before := range history {
		answer, result := s.send(t, before.request)
		var harm string
		switch {
		case answer.Refusal != nil:
			harm = "is refused: " + answer.Refusal.Error()
		case !reflect.DeepEqual(withoutNewFields(result, old.root(), s.root()), any(before.result)):
			harm = fmt.Sprintf("stores %s, and not %s", jsonOf(result).Raw, jsonOf(before.result).Raw)
		default:
			continue
		}
		return fmt.Sprintf("the request %s to /%s over %s %s",
			jsonOf(before.request.Sent).Raw, before.request.Subresource, jsonOf(before.request.Stored).Raw, harm)
	}
	return ""
}

// withoutNewFields removes from a value the fields that only the current schema keeps.
func withoutNewFields(value any, old, current props) any {
	follow := func(part any, step string) {
		if before, after := below(old, step), below(current, step); before != nil && after != nil {
			withoutNewFields(part, inheriting(old, *before), *after)
		}
	}
	items, _ := value.([]any)
	for _, item := range items {
		follow(item, celproof.Element)
	}
	fields, _ := value.(map[string]any)
	for name, field := range fields {
		if below(old, name) == nil && below(current, name) != nil && !orZero(old.XPreserveUnknownFields) {
			delete(fields, name)
		}
		follow(field, name)
		follow(field, celproof.Element)
	}
	return value
}
