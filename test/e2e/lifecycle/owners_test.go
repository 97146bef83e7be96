package lifecycle

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/crdsmith/crdsmith/internal/run/project"
	"github.com/crdsmith/crdsmith/internal/shipped/convert"
)

var shelves = flag.Int("shelves", 20, "how many random objects each way of moving managedFields gets")

const shelfConfig = "testdata/shelf/crdsmith.yaml"

// The oracle of managedFields is the server. Managers write random parts of objects, through both versions. Before
// the migration, the server says who owns each value, and what stays if a manager applies nothing. Once the old
// version is gone, it must say the same.
func TestEveryValueKeepsItsOwners(t *testing.T) {
	ways := map[string]func(k kind){
		"by the Go types": func(k kind) {
			k.crdsmith(".", "migrate --yes --config "+shelfConfig+" "+k.name, 0)
			k.keepOnlyV1()
		},
		"by dry runs": func(k kind) {
			k.crdsmith(k.home, "migrate --yes "+k.name, 0)
			k.keepOnlyV1()
		},
		"after the version is gone": func(k kind) {
			k.removeOldVersionByHand()
			k.crdsmith(".", "migrate --yes --config "+shelfConfig+" "+k.name, 0)
		},
	}
	for seed, name := range slices.Sorted(maps.Keys(ways)) {
		t.Run(name, func(t *testing.T) {
			k := installShelves(newCluster(t))
			random := rand.New(rand.NewPCG(uint64(seed), 32))
			for i := range *shelves {
				// Only the Go types can tell that two fields have swapped their names.
				writeRandomShelf(k, random, fmt.Sprint("shelf-", i), name != "by dry runs")
			}
			k.storeV1()
			said, owners := withDefaultWood(k.said()), ownersInShelves(k)
			ways[name](k)
			equal(t, "the objects", k.said(), said)
			after := ownersInShelves(k)
			maps.DeleteFunc(owners, func(question, _ string) bool { return after[question] == leavesNull })
			maps.DeleteFunc(after, func(_, answer string) bool { return answer == leavesNull })
			equal(t, "the owners", after, owners)
			t.Logf("%d answers compared", len(owners))
		})
	}
}

func installShelves(c *cluster) kind {
	request := must(must(project.Open(project.Invocation{ConfigFile: shelfConfig}))(c).Request())(c)
	kinds, refusals, err := project.Kinds(c.Context(), request, nil)
	if err != nil || len(refusals) > 0 {
		c.Fatal(err, refusals)
	}
	shelf := kinds.Kinds[0]
	return c.install(storing("v1alpha1", c.withWebhook(shelf.Types.Object, converter(shelf.Hub.Table))))
}

func converter(table *convert.Kind) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var review apiextensionsv1.ConversionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		response := &apiextensionsv1.ConversionResponse{UID: review.Request.UID, Result: metav1.Status{Status: metav1.StatusSuccess}}
		for _, raw := range review.Request.Objects {
			obj := &unstructured.Unstructured{}
			err := obj.UnmarshalJSON(raw.Raw)
			if err == nil {
				obj.Object, err = table.Convert(obj.Object, strings.TrimPrefix(review.Request.DesiredAPIVersion, table.Group+"/"))
			}
			if err != nil {
				response.Result = metav1.Status{Status: metav1.StatusFailure, Message: err.Error()}
			}
			response.ConvertedObjects = append(response.ConvertedObjects, runtime.RawExtension{Object: obj})
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(apiextensionsv1.ConversionReview{TypeMeta: review.TypeMeta, Response: response})
	}
}

// removeOldVersionByHand takes the steps that leave managedFields behind.
func (k kind) removeOldVersionByHand() {
	k.await("every object lies in v1", func() bool {
		for _, obj := range k.list("v1alpha1") {
			must(k.in("v1alpha1").Update(k.Context(), &obj, metav1.UpdateOptions{}))(k)
		}
		return must(k.inEtcd())(k)["v1alpha1"] == 0
	})
	crd := k.crd()
	crd.Status.StoredVersions = []string{"v1"}
	must(k.crds.UpdateStatus(k.Context(), crd, metav1.UpdateOptions{}))(k)
	k.keepOnlyV1()
}

// partsOfAShelf holds each part as v1alpha1 and as v1 have it. # is a number, and @ a letter.
var partsOfAShelf = [][2]string{
	{"same: s#", "same: s#"},
	{"size: #", "width: #"},
	{"watts: #", "lamp: {watts: #}"},
	{"volumes: [{name: @}]", "books: [{title: @}]"},
	{"volumes: [{name: @, length: #}, {name: z, author: a#}]", "books: [{title: @, pages: #}, {title: z, author: a#}]"},
	{"tags: [@, t#]", "topics: [@, t#]"},
	{"sequence: [@, s#]", "order: [@, s#]"},
	{"boxes: {@: {deep: #}}", "drawers: {@: {depth: #}}"},
	{"left: l#", "right: l#"},
}

var appliers = []string{"ann", "ben"}

func writeRandomShelf(k kind, random *rand.Rand, name string, hasSwap bool) {
	parts := partsOfAShelf
	if !hasSwap {
		parts = parts[:len(parts)-1]
	}
	must(k.send("Shelf", write{version: "v1alpha1", name: name, manager: "founder", isApply: true, content: parse(k, "spec: {note: old, same: s}")}))(k)
	for range 1 + random.IntN(5) {
		// Most writes go through the old version.
		side := random.IntN(4) / 3
		w := write{version: []string{"v1alpha1", "v1"}[side], name: name, manager: "patcher"}
		if w.isApply = random.IntN(3) > 0; w.isApply {
			w.manager, w.isForced = appliers[random.IntN(len(appliers))], true
		}
		fill := strings.NewReplacer("#", fmt.Sprint(1+random.IntN(2)), "@", string(rune('a'+random.IntN(2))))
		spec := object{}
		for range 1 + random.IntN(5) {
			maps.Copy(spec, parse(k, fill.Replace(parts[random.IntN(len(parts))][side])))
		}
		w.content = object{"spec": spec}
		must(k.send("Shelf", w))(k)
		if random.IntN(3) == 0 {
			w.content = parse(k, fill.Replace([]string{"status: {used: #}", "status: {filled: #}"}[side]))
			must(k.send("Shelf", w))(k)
		}
	}
}

// withDefaultWood adds the default that only v1 has, which the server shows once an object lies in v1.
func withDefaultWood(said map[string]object) map[string]object {
	for _, obj := range said {
		obj["spec"].(object)["wood"] = "oak"
	}
	return said
}

// otherValues would change each value that a shelf can have.
var otherValues = []string{
	"spec: {same: x}", "spec: {width: 9}", "spec: {lamp: {watts: 9}}", "spec: {order: [x]}", "spec: {left: x}", "spec: {right: x}",
	"spec: {books: [{title: a, pages: 9}]}", "spec: {books: [{title: b, pages: 9}]}", "spec: {books: [{title: z, author: x}]}",
	"spec: {drawers: {a: {depth: 9}}}", "spec: {drawers: {b: {depth: 9}}}", "status: {filled: 9}",
}

var managerInConflict = regexp.MustCompile(`"\w+"`)

// ownersInShelves returns the server's answers to dry runs, by their questions.
func ownersInShelves(k kind) map[string]string {
	answers := map[string]string{}
	for _, obj := range k.list("v1") {
		w := write{version: "v1", name: obj.GetName(), manager: "stranger", isApply: true, isDryRun: true}
		for _, other := range otherValues {
			w.content = parse(k, other)
			_, err := k.send("Shelf", w)
			var owners []string
			if conflict, isStatus := errors.AsType[*apierrors.StatusError](err); isStatus && apierrors.IsConflict(err) {
				for _, cause := range conflict.ErrStatus.Details.Causes {
					owners = append(owners, managerInConflict.FindString(cause.Message))
				}
			} else {
				check(k, err)
			}
			answers[w.name+" "+other] = strings.Join(slices.Compact(slices.Sorted(slices.Values(owners))), " ")
		}
		for _, w.manager = range appliers {
			w.content = nil
			answers[w.name+" without "+w.manager] = specAfter(k, w)
		}
	}
	return answers
}

// leavesNull stands for a fault of the server's own. If an apply removes the last entry of a map in which
// another manager owns something, the server makes the map null and refuses that. A conversion hides the fault.
const leavesNull = "null"

func specAfter(k kind, w write) string {
	obj, err := k.send("Shelf", w)
	if apierrors.IsInvalid(err) && strings.Contains(err.Error(), `Invalid value: "null"`) {
		return leavesNull
	}
	check(k, err)
	spec, _ := obj.Object["spec"].(object)
	delete(spec, "wood")
	return fmt.Sprint(withoutEmpty(spec))
}

// withoutEmpty removes what holds nothing. Whether an apply leaves that behind depends on the versions of the managers.
func withoutEmpty(fields object) object {
	maps.DeleteFunc(fields, func(_ string, value any) bool {
		inner, isObject := value.(object)
		items, isList := value.([]any)
		return value == nil || isObject && len(withoutEmpty(inner)) == 0 || isList && len(items) == 0
	})
	return fields
}
