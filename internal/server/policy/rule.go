package policy

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/cel-go/common/ast"
	"github.com/google/cel-go/common/operators"
	"github.com/google/cel-go/parser"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiservercel "k8s.io/apiserver/pkg/cel"

	"github.com/crdsmith/crdsmith/internal/api/versions"
	"github.com/crdsmith/crdsmith/internal/server/probe"
)

// follows returns the check for one of a schema's CEL rules.
func (c cursor) follows(rule apiextensionsv1.ValidationRule) check {
	t := translate(c.Place, rule)
	condition := fmt.Sprintf("%s.optMap(self, %s).orValue(true)", c.now, t.text)
	switch {
	case t.text == "":
		return c.frozen()
	case t.readsOld && probe.IsOldOptional(rule):
		condition = fmt.Sprintf("%s.optMap(self, [%s].all(oldSelf, %s)).orValue(true)", c.now, c.before, t.text)
	case t.readsOld:
		condition = fmt.Sprintf("%s.optFlatMap(self, %s.optMap(oldSelf, %s)).orValue(true)", c.now, c.before, t.text)
	}
	return check{
		condition: c.isUnchanged() + " || " + condition,
		message:   name(c.Place) + ": " + cmp.Or(rule.Message, "failed rule: "+rule.Rule),
	}
}

// hasChecked reports whether the request's own version has the same rule on the same values.
func (r route) hasChecked(p *versions.Place, rule apiextensionsv1.ValidationRule) bool {
	other := r.counterpart(p)
	isSameRule := func(theirs apiextensionsv1.ValidationRule) bool {
		return theirs.Rule == rule.Rule && probe.IsOldOptional(theirs) == probe.IsOldOptional(rule)
	}
	if other == nil || !slices.ContainsFunc(other.Schema.XValidations, isSameRule) {
		return false
	}
	for read := range translate(p, rule).read {
		theirs := other.Descend(read.NamesFrom(p)...)
		isSameScalar := len(read.Children) == 0 && theirs != nil && !read.PassesFunction(r.through) && read.Default() == theirs.Default()
		if theirs != read.In(r.through) || !isSameScalar && !read.IsSameIn(r.through) {
			return false
		}
	}
	return true
}

// translation is a rule of a schema, written for a policy.
//
// In a schema, a rule sees typed values: a date-time is a timestamp, a default is filled in, and the
// field max-size is called max__dash__size. A policy sees plain JSON that has not been defaulted.
// So the rule is written out again, with the schema followed along each of its paths.
type translation struct {
	// text is empty for a rule that does not parse.
	text     string
	readsOld bool
	// read holds the places whose whole values the rule uses.
	read map[*versions.Place]bool
}

// reads reports whether the rule can depend on a place.
func (t *translation) reads(p *versions.Place) bool {
	return p != nil && (t.read[p] || t.reads(p.Parent))
}

// term is a translated expression. Its place is set if it is a value of the object.
type term struct {
	text       string
	place      *versions.Place
	isOptional bool
}

// scope holds the variables.
type scope map[string]term

func (s scope) with(name ast.Expr, place *versions.Place) scope {
	inner := maps.Clone(s)
	inner[name.AsIdent()] = term{text: name.AsIdent(), place: place}
	return inner
}

func translate(p *versions.Place, rule apiextensionsv1.ValidationRule) *translation {
	t := &translation{read: map[*versions.Place]bool{}}
	if parsed := probe.Parse(rule.Rule); parsed != nil {
		t.text = t.value(parsed, scope{"self": {"self", p, false}, "oldSelf": {"oldSelf", p, probe.IsOldOptional(rule)}})
	}
	return t
}

// value translates an expression whose result is used as a whole, and gives that its type.
func (t *translation) value(e ast.Expr, variables scope) string { return t.use(t.term(e, variables)) }

func (t *translation) use(x term) string {
	if x.place == nil {
		return x.text
	}
	t.read[x.place] = true
	format := typedAs[x.place.Schema.Type+" "+x.place.Schema.Format]
	if x.place.Schema.Type == "number" {
		format = "double(%s)"
	}
	switch {
	case format == "":
		return x.text
	case x.isOptional:
		return x.text + ".optMap(value, " + fmt.Sprintf(format, "value") + ")"
	}
	return fmt.Sprintf(format, x.text)
}

var typedAs = map[string]string{
	"string date-time": "timestamp(%s)",
	"string date":      `timestamp(%s + "T00:00:00Z")`,
	"string duration":  "duration(%s)",
}

func (t *translation) values(all []ast.Expr, variables scope) []string {
	var texts []string
	for _, e := range all {
		texts = append(texts, t.value(e, variables))
	}
	return texts
}

func (t *translation) term(e ast.Expr, variables scope) term {
	switch e.Kind() {
	case ast.IdentKind:
		t.readsOld = t.readsOld || e.AsIdent() == "oldSelf"
		return cmp.Or(variables[e.AsIdent()], term{text: e.AsIdent()})
	case ast.SelectKind:
		return selected(t.term(e.AsSelect().Operand(), variables), e.AsSelect().FieldName(), false)
	case ast.CallKind:
		return t.call(e.AsCall(), variables)
	case ast.ListKind:
		items := t.values(e.AsList().Elements(), variables)
		for i := range items {
			// The object's values are dyn here, and the server refuses a list of mixed types.
			items[i] = "dyn(" + items[i] + ")"
			if e.AsList().IsOptional(int32(i)) {
				items[i] = "?" + items[i]
			}
		}
		return term{text: "[" + strings.Join(items, ", ") + "]"}
	case ast.MapKind:
		var entries []string
		for _, entry := range e.AsMap().Entries() {
			pair := entry.AsMapEntry()
			text := "dyn(" + t.value(pair.Key(), variables) + "): dyn(" + t.value(pair.Value(), variables) + ")"
			if pair.IsOptional() {
				text = "?" + text
			}
			entries = append(entries, text)
		}
		return term{text: "{" + strings.Join(entries, ", ") + "}"}
	}
	// Only a literal is left in a rule that the server takes.
	text, _ := parser.Unparse(e, ast.NewSourceInfo(nil))
	if strings.HasPrefix(text, "-") {
		text = "(" + text + ")"
	}
	return term{text: text}
}

// selected translates parent.field, or with isOptional parent.?field.
func selected(parent term, field string, isOptional bool) term {
	result := term{isOptional: parent.isOptional || isOptional}
	if parent.place != nil {
		result.place = parent.place.Each()
		if unescaped, isEscaped := apiservercel.Unescape(field); isEscaped && result.place == nil {
			field = unescaped
		}
		result.place = cmp.Or(result.place, parent.place.Child(field))
	}
	hasDefault := result.place != nil && result.place.IsField() && result.place.Default() != ""
	switch {
	case hasDefault && parent.isOptional:
		result.text = defaultedField(parent.text, result.place)
	case hasDefault && isOptional:
		result.text = defaultedField("optional.of("+parent.text+")", result.place)
	case hasDefault:
		result.text = optionalField(parent.text, field) + ".orValue(" + literal(result.place.Default()) + ")"
	case result.isOptional:
		result.text = optionalField(parent.text, field)
	case isPlainName(field) || parent.place == nil:
		result.text = parent.text + "." + field
	default:
		result.text = parent.text + "[" + quote(field) + "]"
	}
	return result
}

func (t *translation) call(call ast.CallExpr, variables scope) term {
	function, args := call.FunctionName(), call.Args()
	switch {
	case call.IsMemberFunction():
		return t.method(call, variables)
	case function == operators.Has && len(args) == 1 && args[0].Kind() == ast.SelectKind:
		field := selected(t.term(args[0].AsSelect().Operand(), variables), args[0].AsSelect().FieldName(), true)
		if field.place != nil {
			t.read[field.place] = true
			field.text = withoutNull(field.place, field.text)
		}
		return term{text: field.text + ".hasValue()"}
	case function == operators.OptSelect:
		return selected(t.term(args[0], variables), fmt.Sprint(args[1].AsLiteral().Value()), true)
	case function == operators.Index || function == operators.OptIndex:
		container := t.term(args[0], variables)
		item := term{text: container.text + "[" + t.value(args[1], variables) + "]", isOptional: container.isOptional}
		if function == operators.OptIndex {
			item = term{text: container.text + "[?" + t.value(args[1], variables) + "]", isOptional: true}
		}
		if container.place != nil {
			item.place = container.place.Each()
		}
		return item
	}
	texts := t.values(args, variables)
	symbol, isOperator := operators.FindReverse(function)
	switch {
	case function == operators.Conditional:
		return term{text: fmt.Sprintf("(%s ? %s : %s)", texts[0], texts[1], texts[2])}
	case isOperator && len(texts) == 1:
		return term{text: "(" + symbol + texts[0] + ")"}
	case isOperator:
		return term{text: "(" + strings.Join(texts, " "+symbol+" ") + ")"}
	}
	return term{text: function + "(" + strings.Join(texts, ", ") + ")"}
}

// loops holds the macros that bind variables. With at least the given count of arguments, a macro binds two, as in
// all(key, value, test).
var loops = map[string]int{
	"all": 3, "exists": 3, "exists_one": 3, "existsOne": 3, "transformList": 3, "transformMap": 3, "transformMapEntry": 3,
	"map": 4, "filter": 4, "sortBy": 4,
}

func (t *translation) method(call ast.CallExpr, variables scope) term {
	function, args := call.FunctionName(), call.Args()
	target := t.term(call.Target(), variables)
	result := term{}
	bindsTwo, isLoop := loops[function]
	switch {
	case function == "value" || function == "orValue":
		return term{text: target.text + "." + function + "(" + strings.Join(t.values(args, variables), ", ") + ")", place: target.place}
	case (function == "optMap" || function == "optFlatMap") && len(args) == 2:
		body := t.value(args[1], variables.with(args[0], target.place))
		return term{text: fmt.Sprintf("%s.%s(%s, %s)", target.text, function, args[0].AsIdent(), body), isOptional: true}
	case isLoop && len(args) > 1:
		var item *versions.Place
		if target.place != nil {
			item = target.place.Each()
		}
		count := 1
		switch {
		case len(args) >= bindsTwo:
			count, variables = 2, variables.with(args[0], nil).with(args[1], item)
		case target.place != nil && target.place.IsList():
			variables = variables.with(args[0], item)
			if function == "filter" || function == "sortBy" {
				result.place = target.place
			}
		default:
			// It goes over a map's keys.
			variables = variables.with(args[0], nil)
		}
		texts := t.values(args[count:], variables)
		for i := count - 1; i >= 0; i-- {
			texts = slices.Insert(texts, 0, args[i].AsIdent())
		}
		result.text = t.use(target) + "." + function + "(" + strings.Join(texts, ", ") + ")"
		return result
	}
	return term{text: t.use(target) + "." + function + "(" + strings.Join(t.values(args, variables), ", ") + ")"}
}
