package suite

import (
	"encoding/xml"
	"fmt"
	"slices"

	"github.com/crdsmith/crdsmith/internal/base/diag"
)

type (
	junitReport struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suites []*junitSuite `xml:"testsuite"`
	}
	junitCounts struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
	}
	junitSuite struct {
		Name string `xml:"name,attr"`
		junitCounts
		Cases []junitCase `xml:"testcase"`
	}
	junitCase struct {
		Name    string        `xml:"name,attr"`
		Class   string        `xml:"classname,attr"`
		Seconds string        `xml:"time,attr"`
		Failure *junitFailure `xml:"failure"`
	}
	junitFailure struct {
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
)

// JUnit returns the report for CI. Each of the findings that fails the run outside a case is a failed
// case too, so that the report is never green while the run is red.
func (r *Result) JUnit(dir string, findings []diag.Diagnostic) ([]byte, error) {
	outcomes, failures := slices.Clone(r.Outcomes), map[diag.Diagnostic]bool{}
	for _, failure := range r.failures() {
		failures[failure] = true
	}
	for _, finding := range findings {
		if finding.Severity == diag.Error && !failures[finding] {
			place := fmt.Sprintf("%s:%d", diag.Relative(dir, finding.Pos.Filename), finding.Pos.Line)
			outcomes = append(outcomes, Outcome{Suite: finding.Rule.ID, Case: place, Failure: &finding})
		}
	}
	report := &junitReport{}
	for _, outcome := range outcomes {
		report.add(dir, outcome)
	}
	encoded, err := xml.MarshalIndent(report, "", "  ")
	return slices.Concat([]byte(xml.Header), encoded, []byte("\n")), err
}

func (r *junitReport) add(dir string, outcome Outcome) {
	if len(r.Suites) == 0 || r.Suites[len(r.Suites)-1].Name != outcome.Suite {
		r.Suites = append(r.Suites, &junitSuite{Name: outcome.Suite})
	}
	s := r.Suites[len(r.Suites)-1]
	c := junitCase{Name: outcome.Case, Class: outcome.Suite, Seconds: fmt.Sprintf("%.3f", outcome.Time.Seconds())}
	r.Tests++
	s.Tests++
	if failure := outcome.Failure; failure != nil {
		text := fmt.Sprintf("%s:%d: %s", diag.Relative(dir, failure.Pos.Filename), failure.Pos.Line, failure.Whole())
		c.Failure = &junitFailure{failure.Message, text}
		r.Failures++
		s.Failures++
	}
	s.Cases = append(s.Cases, c)
}
