// Package suite runs the YAML test suites of an API, in the format of openshift/api, without a server.
//
// find.go finds the suites and suite.go reads one. play.go sends each case to its kind in package
// installed, and compares the answer with what the case expects. coverage.go reports the CEL rules
// that no case has tried.
package suite

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/token"
	"reflect"
	"slices"
	"strconv"
	"strings"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	strictjson "sigs.k8s.io/json"

	"github.com/crdsmith/crdsmith/internal/base/diag"
	"github.com/crdsmith/crdsmith/internal/base/suggest"
	"github.com/crdsmith/crdsmith/internal/source/manifest"
)

// Suite is one document of a file.
type Suite struct {
	Name    string `json:"name"`
	CRDName string `json:"crdName"`
	Tests   Tests  `json:"tests"`

	// openshift/api has these for its schema checker, and to choose among its CRD files.
	APIVersion   string   `json:"apiVersion"`
	Version      string   `json:"version"`
	FeatureGate  string   `json:"featureGate"`
	FeatureGates []string `json:"featureGates"`

	source manifest.Value
}

// Tests are the cases of a suite.
type Tests struct {
	OnCreate []*Case `json:"onCreate"`
	OnUpdate []*Case `json:"onUpdate"`
}

// Case is a create, or a create and an update. An object is a string that holds YAML, or a mapping.
type Case struct {
	Name                string          `json:"name"`
	InitialCRDPatches   json.RawMessage `json:"initialCRDPatches"`
	Initial             json.RawMessage `json:"initial"`
	Updated             json.RawMessage `json:"updated"`
	Expected            json.RawMessage `json:"expected"`
	ExpectedError       errorText       `json:"expectedError"`
	ExpectedStatusError errorText       `json:"expectedStatusError"`

	suite    *Suite
	isUpdate bool
	// steps lead to it in the suite.
	steps []string
}

// errorText is a part of an error. It takes any JSON, so that a wrong value is reported at its own line.
type errorText struct {
	text     string
	isStated bool
}

// UnmarshalJSON leaves out the line break that ends a block of YAML.
func (e *errorText) UnmarshalJSON(data []byte) error {
	e.isStated = true
	if json.Unmarshal(data, &e.text) == nil {
		e.text = strings.TrimRight(e.text, "\n")
	}
	return nil
}

func (c *Case) stepsTo(key string) []string { return slices.Concat(c.steps, []string{key}) }

// pos returns the place of one of the case's keys, or of the case.
func (c *Case) pos(key string) token.Position { return c.suite.source.Locate(c.stepsTo(key)...) }

func (s *Suite) cases() []*Case { return slices.Concat(s.Tests.OnCreate, s.Tests.OnUpdate) }

// parse returns those suites of a file that can run.
func parse(path string, content []byte, report *diag.List) []*Suite {
	var suites []*Suite
	isEmpty := true
	for _, document := range manifest.Split(path, content) {
		values, err := document.Values()
		isEmpty = isEmpty && err == nil && len(values) == 0
		if finding, isFinding := errors.AsType[diag.Diagnostic](err); isFinding {
			report.Add(finding)
			continue
		}
		for _, value := range values {
			s := &Suite{source: value}
			mistakes := s.decode()
			report.Add(mistakes...)
			if !diag.HasErrors(mistakes) {
				suites = append(suites, s)
			}
		}
	}
	if isEmpty {
		report.Addf(badSuite, token.Position{Filename: path, Line: 1}, "the file is empty; write a suite, or remove it")
	}
	return suites
}

func (s *Suite) decode() []diag.Diagnostic {
	unknown, err := strictjson.UnmarshalStrict(s.source.JSON, s, strictjson.DisallowUnknownFields)
	if err != nil {
		return []diag.Diagnostic{diag.New(badSuite, s.source.Locate(), "this is no suite: %v; give each key a value of its type", err)}
	}
	mistakes := &diag.List{}
	for _, repeat := range s.source.Repeats() {
		mistakes.Addf(badSuite, repeat.Pos, "%s is here twice, so the first would be lost; keep one", repeat.Key)
	}
	for _, err := range unknown {
		if field, hasPath := errors.AsType[strictjson.FieldError](err); hasPath {
			mistakes.Add(s.unknownKey(field.FieldPath()))
		}
	}
	if len(unknown) == 0 {
		s.check(mistakes)
	}
	return mistakes.Sorted()
}

func (s *Suite) unknownKey(path string) diag.Diagnostic {
	var content any
	// It has just been decoded.
	_ = utiljson.Unmarshal(s.source.JSON, &content)
	steps, _ := manifest.Steps(content, path)
	owner := reflect.TypeFor[Case]()
	switch len(steps) {
	case 1:
		owner = reflect.TypeFor[Suite]()
	case 2:
		owner = reflect.TypeFor[Tests]()
	}
	var keys []string
	for field := range owner.Fields() {
		if key := field.Tag.Get("json"); key != "" {
			keys = append(keys, key)
		}
	}
	key := path[strings.LastIndex(path, ".")+1:]
	return diag.New(badSuite, s.source.Locate(steps...), "unknown key %q; %s", key, suggest.Hint(key, keys))
}

func (s *Suite) check(mistakes *diag.List) {
	if s.CRDName == "" || len(s.cases()) == 0 {
		mistakes.Addf(badSuite, s.source.Locate(), "a suite needs a crdName, and cases under tests.onCreate or tests.onUpdate; add them")
	}
	for key, cases := range map[string][]*Case{"onCreate": s.Tests.OnCreate, "onUpdate": s.Tests.OnUpdate} {
		for i, c := range cases {
			if c == nil {
				c = &Case{}
			}
			c.suite, c.isUpdate, c.steps = s, key == "onUpdate", []string{"tests", key, strconv.Itoa(i)}
			if c.Name == "" {
				c.Name = fmt.Sprintf("%s[%d]", key, i)
			}
			c.check(mistakes)
		}
	}
}

func (c *Case) check(mistakes *diag.List) {
	switch hasUpdateKeys := c.Updated != nil || c.InitialCRDPatches != nil || c.ExpectedStatusError.isStated; {
	case c.Initial == nil:
		mistakes.Addf(badSuite, c.pos(""), "the case has no initial object; add one")
	case c.isUpdate && c.Updated == nil:
		mistakes.Addf(badSuite, c.pos(""), "the case has no updated object; add one, or move the case to onCreate")
	case !c.isUpdate && hasUpdateKeys:
		mistakes.Addf(badSuite, c.pos(""),
			"updated, initialCRDPatches and expectedStatusError do nothing under onCreate; move the case to onUpdate")
	case c.ExpectedError.text != "" && (c.Expected != nil || c.ExpectedStatusError.isStated):
		mistakes.Add(diag.New(badSuite, c.pos("expectedError"),
			"the case ends at this error, so nothing else that it expects is checked; remove that").AsWarning())
	}
	for key, wanted := range map[string]errorText{"expectedError": c.ExpectedError, "expectedStatusError": c.ExpectedStatusError} {
		if wanted.isStated && wanted.text == "" && c.Expected == nil {
			mistakes.Addf(badSuite, c.pos(key), "%s is no text; write a part of the error, in quotes", key)
		}
	}
}
