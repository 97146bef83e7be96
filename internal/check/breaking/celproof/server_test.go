package celproof

import (
	"flag"
	"maps"
	"math/rand/v2"
	"regexp"
	"testing"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apimachinery/pkg/runtime"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
)

// grammar gives rules about oldFields. Each capital in angle brackets stands for one of its forms.
var grammar = map[string][]string{
	"<R>": {
		"<T>", "<T>", "<T>", "<T>", "<T>", // enough for a rule to end
		"(<R> || <R>)", "(<R> && <R>)", "!(<R>)", "(<T> ? <R> : <R>)", "((<T>) == (<T>))",
	},
	"<T>": {
		"has(<S>.a)", "has(<S>.size)", "has(<S>.mode)", "has(<S>.steps)", "has(<S>.maybe)", "has(<S>.regraded)",
		"<S>.size <O> <N>", "<N> <O> <S>.size", "<S>.size <O> <S>.limit", "<S>.size + 1 <O> <N>",
		"<S>.a <O> ''", "<S>.a == 'x'", "<S>.a <O> <S>.name", "<S>.a.size() <O> <N>", "<S>.a.startsWith('x')",
		"<S>.a.matches('^[xy]$')", "<S>.a.contains('y')", "<S>.a.endsWith('yy')", "<S>.a != 'yy'",
		"<S>.?a.orValue('') == 'x'", "<S>.?a == <S>.?a", "<S>.mode == <M>", "<S>.mode in [<M>, <M>]",
		"<S>.steps.all(s, <E>)", "<S>.steps.exists(s, <E>)", "<S>.steps.exists_one(s, <E>)",
		"<S>.steps.filter(s, <E>).size() <O> <N>", "<S>.steps.size() <O> <N>", "<S>.steps[0].mode == <M>",
		"<S>.steps.all(s, <S>.steps.exists(t, s.mode != t.mode))", "<S>.steps == <S>.steps",
		"<M> in <S>.steps.map(s, s.mode)", "'k' in <S>.labels", "<S>.labels.all(k, <S>.labels[k] == <M>)",
		"(has(self.a)?1:0)+(has(self.size)?1:0) <O> <N>",
	},
	// Only a new rule can have these.
	"<C>": {
		"has(<S>.c)", "!has(<S>.c)", "<S>.c == 'x'", "<S>.zone == 'west'", "<S>.zone == <S>.a",
		"<S>.tuning.level <O> <N>",
		"<S>.steps.all(s, !has(s.c))", "<S>.steps.exists(s, has(s.c) || <E>)", "<S>.?c.orValue('x') == <S>.a",
	},
	"<E>": {"has(s.a)", "s.a == 'x'", "s.mode == <M>", "!(<E>)", "(<E> || <E>)"},
	"<S>": {"self", "self", "self", "self", "self", "oldSelf"},
	"<O>": {"<", "<=", "==", "!=", ">=", ">"},
	"<N>": {"0", "1", "2"},
	"<M>": {"'Fast'", "'Slow'", "'Auto'"},
}

var placeholder = regexp.MustCompile(`<[A-Z]>`)

func expand(text string, random *rand.Rand) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		return expand(grammar[name][random.IntN(len(grammar[name]))], random)
	})
}

func randomObject(random *rand.Rand) map[string]any {
	fast, slow := map[string]any{"mode": "Fast"}, map[string]any{"mode": "Slow", "a": "x"}
	object := map[string]any{"name": "x", "maybe": nil}
	for _, more := range [][]map[string]any{
		{{"a": ""}, {"a": "x"}, {"a": "yy"}},
		{{"size": int64(0)}, {"size": int64(1)}, {"size": int64(2)}, {"size": int64(3)}, {"size": int64(4)}},
		{{"mode": "Fast"}, {"mode": "Slow"}},
		{{"maybe": "x"}},
		{{"regraded": "x"}},
		{{"labels": map[string]any{}}, {"labels": map[string]any{"k": "Fast", "l": "Slow"}}},
		{{"steps": []any{}}, {"steps": []any{fast}}, {"steps": []any{slow, slow}}, {"steps": []any{fast, slow}}},
	} {
		if i := random.IntN(len(more) + 1); i < len(more) {
			maps.Copy(object, more[i])
		}
	}
	return object
}

// validatorOf returns the server's defaulting and CEL validation. A stored object of nil means a creation.
func validatorOf(t *testing.T, s *props) func(object, stored map[string]any) bool {
	var internal apiextensions.JSONSchemaProps
	convert := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps
	if err := convert(s, &internal, nil); err != nil {
		t.Fatal(err)
	}
	schema, err := structural.NewStructural(&internal)
	if err != nil {
		t.Fatal(err)
	}
	defaulted := func(object map[string]any) any {
		if object == nil {
			return nil
		}
		copied := runtime.DeepCopyJSON(object)
		defaulting.Default(copied, schema)
		return copied
	}
	validator := cel.NewValidator(schema, false, celconfig.PerCallLimit)
	return func(object, stored map[string]any) bool {
		const budget = celconfig.RuntimeCELCostBudget
		problems, _ := validator.Validate(t.Context(), nil, schema, defaulted(object), defaulted(stored), budget)
		return len(problems) == 0
	}
}

var pairs = flag.Int("pairs", 300, "how many pairs of random rules to try")

func TestTheServerAgreesWithEveryProof(t *testing.T) {
	const objects = 60
	random := rand.New(rand.NewPCG(1, 2))
	proved := 0
	for range *pairs {
		node := Node{OldRoot: schemaOf(t, oldFields), CurrentRoot: schemaOf(t, oldFields, changedFields)}
		// Unrelated rules would seldom follow from each other.
		shared := expand("<T>", random)
		forms := []string{shared, "!(" + shared + ")", "<R>", "<R> || " + shared, "<R> && " + shared, "!(<R>) || <T>"}
		old := expand(forms[random.IntN(len(forms))], random)
		forms = append(forms, "<C> || <R>", "<C> && "+shared, "<C> ? <R> : "+shared)
		current := expand(forms[random.IntN(len(forms))], random)
		node.OldRoot.XValidations, node.CurrentRoot.XValidations = rulesOf(old), rulesOf(current)
		if !node.Holds(node.CurrentRoot.XValidations[0]) {
			continue
		}
		proved++
		wasValid, isValid := validatorOf(t, node.OldRoot), validatorOf(t, node.CurrentRoot)
		for range objects {
			object, stored := randomObject(random), randomObject(random)
			if !wasValid(stored, nil) || random.IntN(3) == 0 {
				stored = nil
			}
			if wasValid(object, stored) && !isValid(object, stored) {
				t.Fatalf("%q is proved from %q, but refuses %v over %v", current, old, object, stored)
			}
		}
	}
	if proved < *pairs/10 {
		t.Errorf("only %d of %d rules are proved, so little was checked", proved, *pairs)
	}
}
