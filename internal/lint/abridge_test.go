package lint

import (
	"math/rand/v2"
	"reflect"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/crdsmith/crdsmith/internal/subtree"
	"github.com/crdsmith/crdsmith/internal/testmodule"
)

// schemaSampler makes schemas whose structs recur, and in which one use may be at fault.
type schemaSampler struct {
	*rand.Rand
	structs []subtree.Properties
}

func pickFrom[T any](s *schemaSampler, all ...T) T { return all[s.IntN(len(all))] }

func (s *schemaSampler) addStruct() {
	fields := subtree.Properties{"id": {Type: "string"}, "x-y": {Type: pickFrom(s, "string", "integer")}}
	for _, name := range []string{"left", "right", "more"} {
		if len(s.structs) > 0 {
			fields[name] = s.use()
		}
	}
	if s.IntN(6) == 0 {
		fields["text"] = props{Type: "string", MaxLength: new(int64(40)), XValidations: rulesOf("self.matches('^a+$')")}
	}
	s.structs = append(s.structs, fields)
}

func rulesOf(rule string) apiextensionsv1.ValidationRules {
	return apiextensionsv1.ValidationRules{{Rule: rule}}
}

func (s *schemaSampler) use() props {
	use := props{Type: "object", Properties: pickFrom(s, s.structs...), Required: pickFrom(s, nil, []string{"id"})}
	switch s.IntN(24) {
	case 0, 1:
		use.XValidations = rulesOf(pickFrom(s,
			"self.id != ''", "self.x__dash__y > 1", "has(self.left.id)", "self.id > 1", "self == oldSelf"))
	case 2:
		use.Default = &apiextensionsv1.JSON{Raw: []byte(pickFrom(s, `{"id":"a"}`, `{"id":"a","x-y":1}`))}
	case 3:
		use.XValidations = apiextensionsv1.ValidationRules{{Rule: "true", FieldPath: ".left"}}
	case 4, 5, 6, 7:
		list := props{Type: "array", Items: &apiextensionsv1.JSONSchemaPropsOrArray{Schema: &use}}
		list.MaxItems = pickFrom(s, nil, new(int64(8)))
		if s.IntN(4) == 0 {
			list.XListType, list.XListMapKeys = new("map"), []string{"id"}
		}
		return list
	}
	return use
}

func TestAnAbridgedCRDGetsTheVerdictOfTheWholeOne(t *testing.T) {
	accepted, shortened := 0, 0
	const seeds = 400
	for seed := range uint64(seeds) {
		s := &schemaSampler{Rand: rand.New(rand.NewPCG(seed, 0))}
		for range 4 {
			s.addStruct()
		}
		root := props{Type: "object", Properties: subtree.Properties{"spec": s.use(), "status": s.use()}}
		crd := crdOf(root)
		ofWhole, err := validateAsNew(t.Context(), &crd)
		testmodule.Check(t, err)
		before := crd.DeepCopy()
		ofAbridged, isConclusive := validateQuickly(t.Context(), &crd)
		if isConclusive != (len(ofWhole) == 0) || !reflect.DeepEqual(before, &crd) {
			t.Fatalf("seed %d: the whole CRD gets %v and the abridged one %v, or it has changed", seed, ofWhole, ofAbridged)
		}
		if len(ofWhole) == 0 {
			accepted++
		}
		if !reflect.DeepEqual(abridged(crd), &crd) {
			shortened++
		}
	}
	if accepted < seeds/5 || accepted > seeds*4/5 || shortened < seeds/2 {
		t.Errorf("of %d CRDs, %d are accepted and %d shortened, which tests too little", seeds, accepted, shortened)
	}
}

func crdOf(root props) apiextensionsv1.CustomResourceDefinition {
	var crd apiextensionsv1.CustomResourceDefinition
	crd.Name = "things.example.com"
	crd.Spec = apiextensionsv1.CustomResourceDefinitionSpec{
		Group: "example.com", Scope: apiextensionsv1.ClusterScoped,
		Names: apiextensionsv1.CustomResourceDefinitionNames{Kind: "Thing", Plural: "things"},
		Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{
			Name: "v1", Storage: true, Schema: &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &root},
		}},
	}
	return crd
}
